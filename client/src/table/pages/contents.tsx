/** The journal's list of pages, and its search. */
import { useSignal } from "@preact/signals";
import { Eye, FileText, FileUp, MapPin, PenLine, Plus, Users } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { attempt } from "../../net/refusal.ts";
import type { PageView } from "../../net/wire.gen.ts";
import { Button } from "../../ui/button.tsx";
import { FileButton } from "../../ui/forms/files.tsx";
import { t } from "../../ui/text.ts";
import { query } from "../session/requests.ts";
import { isGm, me } from "../store.ts";
import { drafts, startNew } from "./editing/drafts.ts";
import { ACCEPTED } from "./editing/files.ts";
import { byTitle, isShown, titleOf } from "./names.ts";
import { isUnread, pages, PARTY } from "./state.ts";

const TYPING_PAUSE_MS = 200;
const GROUPS = ["unsaved", "party", "private", "shown", "received", "own"] as const;
type Listed = Pick<PageView, "id" | "title">;

function groupOf(page: PageView): typeof GROUPS[number] {
  if (page.id === PARTY) return "party";
  if (page.owner === me.value.seat) return "own";
  if (page.owner || !isGm.value) return "received";
  return isShown(page) ? "shown" : "private";
}

/** The ids of the pages that hold these words, or nothing while there is no search. */
function useFound(words: string): string[] | undefined {
  const found = useSignal<string[]>();
  useEffect(() => {
    let wanted = true;
    const search = async () => {
      const answer = await query({ kind: "find_pages", words });
      if (wanted) found.value = answer.pages;
    };
    const timer = setTimeout(() => words && attempt(search()), TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [words, pages.value]);
  return words ? found.value : undefined;
}

interface Props {
  current?: string;
  turn: (id: string) => void;
}

function Entry({ id, title, current, turn }: Listed & Props) {
  const page: PageView | undefined = pages.value[id];
  const editing = id in drafts().value;
  const Icon = editing ? PenLine : id === PARTY ? Users : isShown(page!) ? Eye : FileText;
  return (
    <li>
      <button type="button" aria-current={id === current && "page"} onClick={() => turn(id)}>
        <Icon aria-hidden="true" />
        <span class="grow" dir="auto">{titleOf({ id, title })}</span>
        {page?.scene && <MapPin role="img" aria-label={t("pages.docked")} />}
        {page && isUnread(page) && (
          <span class="page-unread" role="img" aria-label={t("pages.unread")} />
        )}
      </button>
    </li>
  );
}

export function Contents({ addFiles, ...props }: Props & { addFiles: (files: File[]) => unknown }) {
  const words = useSignal("");
  const found = useFound(words.value.trim());
  const listed = byTitle(
    Object.values(pages.value).filter(({ id }) => found?.includes(id) ?? true),
  );
  const unsaved = Object.entries(drafts().value).filter(([id]) => !pages.value[id])
    .map(([id, { now }]) => ({ id, title: now.title }));
  const inGroup = (group: string): Listed[] =>
    group === "unsaved" ? unsaved : listed.filter((page) => groupOf(page) === group);
  return (
    <nav class="page-contents" aria-label={t("pages.contents")}>
      <div class="row">
        <Button class="grow" icon={Plus} onClick={() => props.turn(startNew())}>
          {t("pages.new")}
        </Button>
        <FileButton
          multiple
          icon={FileUp}
          label={t("pages.add_files")}
          accept={ACCEPTED}
          onPick={(...files) => addFiles(files)}
        />
      </div>
      <input
        type="search"
        maxLength={200}
        aria-label={t("pages.search")}
        placeholder={t("pages.search")}
        value={words.value}
        onInput={(event) => words.value = event.currentTarget.value}
      />
      <div class="page-groups">
        {GROUPS.filter((group) => inGroup(group).length).map((group) => (
          <div key={group}>
            {group !== "party" && <h3>{t(`pages.group.${group}`)}</h3>}
            <ul>
              {inGroup(group).map(({ id, title }) => (
                <Entry key={id} id={id} title={title} {...props} />
              ))}
            </ul>
          </div>
        ))}
        {!listed.length && <p class="empty" role="status">{t("pages.none_found")}</p>}
      </div>
    </nav>
  );
}
