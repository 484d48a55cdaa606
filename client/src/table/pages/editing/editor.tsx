/** Writing a page. */
import { useSignal } from "@preact/signals";
import { Eye, History, LockKeyhole } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { PageView } from "../../../net/wire.gen.ts";
import { Button } from "../../../ui/button.tsx";
import { confirmThen } from "../../../ui/dialog.tsx";
import { SelectField } from "../../../ui/forms/fields.tsx";
import type { MarkdownNode } from "../../../ui/display/markdown.tsx";
import { t } from "../../../ui/text.ts";
import { toast } from "../../../ui/toasts.tsx";
import { sceneChoices } from "../../map/scene-choices.ts";
import { useQuery } from "../../session/requests.ts";
import { isGm, stage } from "../../store.ts";
import {
  change,
  discard,
  discardIfUnchanged,
  type Draft,
  isChanged,
  LIMITS,
  save,
  type Writing,
} from "./drafts.ts";
import { audienceOf, titleOf } from "../names.ts";
import { PageText, SecretPart, useWholePage } from "../page-text.tsx";
import { pages, PARTY } from "../state.ts";
import { WritingArea } from "./writing-area.tsx";

function Preview({ text }: { text: string }) {
  const answer = useQuery({ kind: "markdown", text });
  return <PageText tree={(answer?.tree ?? []) as MarkdownNode[]} />;
}

/** What others have done to the page, and for a note the way back from its last edit. */
function SavedState({ page, draft }: { page: PageView; draft: Draft }) {
  const saved = useWholePage(page);
  if (!saved) return null;
  const { text, secret = "", earlier } = saved;
  if (text !== draft.was.text || secret !== draft.was.secret) {
    return <p class="notice" role="status">{t("pages.changed_meanwhile")}</p>;
  }
  if (!earlier || isChanged(draft)) return null;
  return (
    <Button
      small
      tone="quiet"
      icon={History}
      onClick={() => change(page.id, { text: earlier })}
    >
      {t("pages.earlier")}
    </Button>
  );
}

function SceneField({ scene, set }: { scene: string | null; set: (scene: string | null) => void }) {
  return (
    <SelectField
      label={t("pages.dock")}
      value={scene && stage.value.scenes[scene] ? scene : ""}
      choices={sceneChoices(stage.value, t("pages.dock.none"))}
      onChange={(id) => set(id || null)}
    />
  );
}

export function Editor({ id, draft }: { id: string; draft: Draft }) {
  const { now } = draft;
  const page: PageView | undefined = pages.value[id];
  const [previewing, addingSecret] = [useSignal(false), useSignal(false)];
  const forGms = isGm.value && id !== PARTY && !page?.owner;
  const hasSecret = forGms && (addingSecret.value || !!(now.secret || draft.was.secret));
  const sheet = useRef<HTMLDivElement>(null);
  useEffect(
    () => sheet.current!.querySelector<HTMLElement>(page ? "textarea" : "input")?.focus(),
    [],
  );
  useEffect(() => () => discardIfUnchanged(id), []);
  const set = (fields: Partial<Writing>) => change(id, fields);
  const finish = () => {
    const over = (["text", "secret"] as const).find((part) => [...now[part]].length > LIMITS[part]);
    return over ? toast(t("refusal.page_too_long", { limit: LIMITS[over] }), "bad") : save(id);
  };
  const cancel = () =>
    isChanged(draft)
      ? confirmThen(t("pages.discard.ask"), t("pages.discard"), () => discard(id))
      : discard(id);
  const saveByKey = ({ key, ctrlKey, metaKey, currentTarget }: KeyboardEvent) => {
    if (key !== "Enter" || !(ctrlKey || metaKey)) return;
    (currentTarget as Element).querySelector<HTMLElement>(".primary")!.click();
  };
  const part = (name: "text" | "secret") =>
    previewing.value ? <Preview text={now[name]} /> : (
      <WritingArea
        label={t(`pages.${name}`)}
        placeholder={t(`pages.${name}.hint`)}
        value={now[name]}
        limit={LIMITS[name]}
        onChange={(value) => set({ [name]: value })}
      />
    );
  return (
    <div class="page-open" ref={sheet} onKeyDown={saveByKey}>
      <div class="page-paper">
        {id === PARTY ? <h3 class="page-title">{titleOf(page)}</h3> : (
          <input
            class="page-title display"
            dir="auto"
            aria-label={t("pages.title")}
            placeholder={t("pages.title")}
            maxLength={LIMITS.title}
            value={now.title}
            onInput={(event) => set({ title: event.currentTarget.value })}
          />
        )}
        <p class="page-stamp">
          {page ? audienceOf(page) : t(isGm.value ? "pages.private" : "pages.only_you")}
        </p>
        {page && <SavedState page={page} draft={draft} />}
        {part("text")}
        {hasSecret && <SecretPart>{part("secret")}</SecretPart>}
        {forGms && (
          <div class="page-extras">
            <SceneField scene={now.scene} set={(scene) => set({ scene })} />
            {!hasSecret && (
              <Button icon={LockKeyhole} onClick={() => addingSecret.value = true}>
                {t("pages.secret.add")}
              </Button>
            )}
          </div>
        )}
      </div>
      <div class="page-actions">
        <Button
          tone="quiet"
          icon={Eye}
          aria-pressed={previewing.value}
          onClick={() => previewing.value = !previewing.value}
        >
          <span class="roomy-text">{t("pages.preview")}</span>
        </Button>
        <Button onClick={cancel}>{t("ui.cancel")}</Button>
        <Button tone="primary" title={t("pages.save_key")} onClick={finish}>{t("ui.save")}</Button>
      </div>
    </div>
  );
}
