/** What is worth telling someone who comes back. */
import type { EventView, FightView } from "../../net/wire.gen.ts";
import { game } from "../game.ts";
import { tableJson } from "../session/requests.ts";
import { events } from "../store.ts";
import { fetchPage } from "./pages.ts";
import { recapStart } from "./recap.ts";

interface Fight extends Pick<FightView, "winner" | "result" | "billing"> {
  sides: string[][];
  began: number;
  over: boolean;
  ending: EventView[];
}

export interface Highlights {
  summary?: string;
  scenes: EventView[];
  shown: EventView[];
  fights: Fight[];
  facts: EventView[];
}

export const SUMMARY = "table.summed_up";
const PAGE_SHOWN = "table.page_shown";

/** Throws a Refusal. */
export async function fetchHighlights(lastVisit: number): Promise<Highlights> {
  const { scenes: own = [], facts = [], stands = () => true } = game.value.recap ?? {};
  const scenes = ["table.scene_shown", ...own];
  const [page, listed] = await Promise.all([
    fetchPage({ kinds: [SUMMARY, PAGE_SHOWN, ...scenes, ...facts].join(), limit: 300 }),
    tableJson<Fight[]>("replays"),
  ]);
  const fights = listed.filter(({ over }) => over);
  const times = [
    ...page.events.filter(({ kind }) => kind !== SUMMARY).map(({ at }) => at!),
    ...fights.map(({ began }) => began),
  ];
  const now = Math.max(Date.now(), events.peek().at(-1)?.at ?? 0);
  const start = times.length ? recapStart(times, lastVisit, now) : 0;
  const told = (...kinds: string[]) =>
    page.events.filter(({ kind, at }) => at! >= start && kinds.includes(kind));
  return {
    summary: told(SUMMARY).at(-1)?.facts.text as string | undefined,
    scenes: told(...scenes),
    shown: [...new Map(told(PAGE_SHOWN).map((event) => [event.facts.page, event])).values()],
    fights: fights.filter(({ began }) => began >= start),
    facts: told(...facts).filter(stands),
  };
}
