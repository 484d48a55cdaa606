/** Ticking what goes into a pack. A scene's box takes its fighters and pages along. */
import { ArrowRight, Download } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { attempt } from "../../net/refusal.ts";
import type { PackContents, PackItem } from "../../net/wire.gen.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useDialogDraft } from "../../ui/forms/draft.ts";
import { boundTo, TextField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import { ItemName } from "./items.tsx";
import { fetchPack, type Source } from "./requests.ts";

interface Props {
  source: Source;
  contents: PackContents;
  /** It is for this table, and so needs no title. */
  copying?: boolean;
  onPack: (pack: Blob, title: string) => unknown;
}

const keyOf = ({ kind, id }: PackItem) => `${kind}/${id}`;

export function Chooser({ source, contents, copying, onPack }: Props) {
  const { items } = contents;
  const whole = { title: contents.title, leftOut: [] as string[] };
  const [draft, change] = useDialogDraft(whole, copying ? `pack/${contents.title}` : "pack");
  const chosen = items.filter((item) => !draft.leftOut.includes(keyOf(item)));
  const scenes = items.filter(({ kind }) => kind === "scenes");
  const within = ({ id }: PackItem) => items.filter(({ scene }) => scene === id);
  const placed = new Set([...scenes, ...scenes.flatMap(within)]);
  const loose = items.filter((item) => !placed.has(item));

  const box = (label: ComponentChildren, shows: PackItem[], sets = shows) => {
    const ticked = shows.filter((item) => chosen.includes(item)).length;
    const set = (on: boolean) => {
      const leftOut = items.filter((item) => sets.includes(item) ? !on : !chosen.includes(item));
      change({ leftOut: leftOut.map(keyOf) });
    };
    return (
      <label class="check">
        <input
          type="checkbox"
          checked={ticked === shows.length}
          indeterminate={ticked > 0 && ticked < shows.length}
          onChange={(event) => set(event.currentTarget.checked)}
        />
        {label}
      </label>
    );
  };
  const boxes = (some: PackItem[]) =>
    some.length > 0 && (
      <ul>
        {some.map((item) => <li key={keyOf(item)}>{box(<ItemName item={item} />, [item])}</li>)}
      </ul>
    );
  const make = () => {
    const named = draft.title.trim() || contents.title;
    return attempt(fetchPack(source, chosen, named).then((it) => onPack(it, named)));
  };

  return (
    <Dialog
      title={copying ? contents.title : t("packs.make")}
      footer={
        <Button
          tone="primary"
          icon={copying ? ArrowRight : Download}
          disabled={!chosen.length}
          onClick={make}
        >
          {t(copying ? "packs.next" : "packs.download")}
        </Button>
      }
    >
      {!copying && (
        <TextField label={t("packs.name")} {...boundTo(draft, "title", change)} maxLength={120} />
      )}
      {box(<b>{t("packs.everything")}</b>, items)}
      <ul class="pack-choices">
        {scenes.map((scene) => (
          <li key={scene.id}>
            {box(<ItemName item={scene} />, [scene], [scene, ...within(scene)])}
            {boxes(within(scene))}
          </li>
        ))}
        {loose.length > 0 && <li>{box(t("packs.in_no_scene"), loose)}{boxes(loose)}</li>}
      </ul>
    </Dialog>
  );
}
