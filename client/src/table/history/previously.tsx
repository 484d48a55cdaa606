/** One card for someone who comes back. It is made from the history, so it holds nothing unheard. */
import { X } from "lucide-preact";
import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import { useFetched } from "../../net/fetched.ts";
import type { EventView } from "../../net/wire.gen.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog, openDialog } from "../../ui/dialog.tsx";
import { t } from "../../ui/text.ts";
import { plainWords } from "../feed/wording.tsx";
import { withCopiesCounted } from "../fighters/copies.ts";
import { outcome } from "../outcome.ts";
import { openPage } from "../pages/entries.tsx";
import { pages } from "../pages/state.ts";
import { events, isGm } from "../store.ts";
import { fighterName } from "../translated-names.ts";
import { lastVisit } from "./entries.tsx";
import { fetchHighlights, type Highlights, SUMMARY } from "./highlights.ts";
import { SummaryDialog } from "./summary.tsx";

const MOST_ITEMS = 12;

function useHighlights(since: number): Highlights | undefined {
  const summary = events.value.findLast(({ kind }) => kind === SUMMARY)?.seq;
  return useFetched(() => fetchHighlights(since), summary).value;
}

function isEmpty({ summary, ...lists }: Highlights): boolean {
  return !summary && Object.values(lists).every((list) => !list.length);
}

function Section({ title, items }: { title: string; items: ComponentChild[] }) {
  const count = items.length - MOST_ITEMS;
  if (!items.length) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ul>
        {count > 0 && <li class="muted">{t("previously.earlier", { count })}</li>}
        {items.slice(-MOST_ITEMS).map((item, place) => <li key={place} dir="auto">{item}</li>)}
      </ul>
    </div>
  );
}

/** A page that has since been removed or taken back is named, but cannot be opened. */
function pageLink({ facts }: EventView): ComponentChild {
  const page = pages.value[facts.page as string];
  if (!page) return facts.title as string;
  return <Button small onClick={() => openPage(page.id)}>{page.title}</Button>;
}

function Recap({ summary, scenes, shown, fights, facts }: Highlights) {
  const results = fights.map((fight) => {
    const sides = fight.sides.map((names) => withCopiesCounted(names.map(fighterName)).join(", "));
    const name = fight.billing?.name ? `${fight.billing.name}: ` : "";
    return `${name}${sides.join(` ${t("previously.versus")} `)}. ${outcome(fight, fight.ending)}`;
  });
  return (
    <div class="recap">
      {summary && <blockquote dir="auto">{summary}</blockquote>}
      <Section title={t("previously.scenes")} items={scenes.map(plainWords)} />
      <Section title={t("previously.pages")} items={shown.map(pageLink)} />
      <Section title={t("previously.results")} items={results} />
      <Section title={t("previously.facts")} items={facts.map(plainWords)} />
    </div>
  );
}

function SummaryButton({ summary = "" }: { summary?: string }) {
  const write = () => openDialog(<SummaryDialog text={summary} />);
  return isGm.value ? <Button small onClick={write}>{t("previously.write")}</Button> : null;
}

/** It sits above the feed until it is closed, and takes no focus from a game in progress. */
export function Previously() {
  const highlights = useHighlights(lastVisit.value.value!);
  const close = () => lastVisit.value.value = null;
  useEffect(() => void (highlights && isEmpty(highlights) && close()), [highlights]);
  if (!highlights || isEmpty(highlights)) return null;
  return (
    <section class="previously" aria-label={t("previously.title")} tabIndex={0}>
      <div class="row">
        <h2 class="grow">{t("previously.title")}</h2>
        <IconButton icon={X} label={t("previously.close")} onClick={close} />
      </div>
      <Recap {...highlights} />
      <SummaryButton summary={highlights.summary} />
    </section>
  );
}

export function PreviouslyDialog() {
  const highlights = useHighlights(Infinity);
  const footer = isGm.value && highlights && <SummaryButton summary={highlights.summary} />;
  return (
    <Dialog title={t("previously.title")} footer={footer}>
      {highlights &&
        (isEmpty(highlights)
          ? <p class="empty">{t("previously.nothing")}</p>
          : <Recap {...highlights} />)}
    </Dialog>
  );
}
