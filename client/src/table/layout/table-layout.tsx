/** The layout around the map, which the table and the show each fill in their own way. */
import type { ComponentChild } from "preact";
import { type Tab, Tabs } from "../../ui/tabs.tsx";
import { t } from "../../ui/text.ts";
import { BillingLine } from "../careers/entries.tsx";
import { MapArea } from "./map-area.tsx";
import { Ticker } from "../feed/feed.tsx";
import { Roster } from "../fighters/roster.tsx";
import { game, offered } from "../game.ts";
import { UnreadMark } from "../history/entries.tsx";
import { storyInSight } from "../story/state.ts";
import { desktop, phone } from "./widths.ts";

interface Props {
  dock: ComponentChild;
  feed: ComponentChild;
  /** Tabs between the feed's and the game's own. */
  panels?: Tab[];
  /** Over the tabs or, on a phone, one of them. */
  notes?: ComponentChild;
  /** For someone who has just arrived. It sits over the tabs, clear of the map. */
  greeting?: ComponentChild;
  overTracker?: ComponentChild;
  overArena: ComponentChild;
}

function gamePanels(): Tab[] {
  return offered(game.value.panels).map(({ label, Content }) => ({
    id: label,
    label: t(label),
    content: (
      <div class="pane">
        <Content />
      </div>
    ),
  }));
}

/** Whatever has no column of its own at this width is a tab. */
function Panes({ feed, panels = [], notes, greeting, overArena }: Props) {
  const tabs: Tab[] = [
    {
      id: "feed",
      label: (
        <>
          {t("table.feed")}
          <UnreadMark />
        </>
      ),
      content: feed,
    },
    ...panels,
    ...gamePanels(),
  ];
  if (!desktop.value) {
    tabs.splice(1, 0, { id: "roster", label: t("table.fighters"), content: <Roster /> });
  }
  if (phone.value && notes) tabs.push({ id: "notes", label: t("pages.notes"), content: notes });
  if (phone.value) {
    tabs.unshift({
      id: "map",
      label: t(storyInSight.value ? "story.tab" : "table.map"),
      content: (
        <>
          <MapArea>{overArena}</MapArea>
          <Ticker />
        </>
      ),
    });
  }
  return (
    <div class="panes">
      {greeting}
      {!phone.value && notes}
      <Tabs label={t("table.panes")} tabs={tabs} />
    </div>
  );
}

export function TableLayout(props: Props) {
  const { Tracker } = game.value;
  return (
    <main class="board">
      <section class="tracker" aria-label={t("table.tracker")} tabIndex={0}>
        <BillingLine />
        {props.overTracker}
        {Tracker && <Tracker />}
      </section>
      {props.dock}
      {desktop.value && <Roster />}
      {!phone.value && <MapArea>{props.overArena}</MapArea>}
      <Panes {...props} />
    </main>
  );
}
