import { Refusal } from "../../net/refusal.ts";
import type { EventView } from "../../net/wire.gen.ts";
import { tableJson } from "../session/requests.ts";
import type { Page, Search, Side } from "./excerpt.ts";

type Query = Partial<Search> & { before?: number; after?: number; limit?: number; kinds?: string };

const SLOW_DOWN_MS = 500;

/** Throws a Refusal. */
export async function fetchPage(query: Query): Promise<Page> {
  const given = Object.entries(query).map(([name, value]) => [name, `${value}`]);
  try {
    return await tableJson<Page>(`history?${new URLSearchParams(given)}`);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "too_fast")) throw error;
    await new Promise((resolve) => setTimeout(resolve, SLOW_DOWN_MS));
    return fetchPage(query);
  }
}

/** Every event on that side of the change that the query names, the nearest first. */
export async function* eventsFrom(side: Side, query: Query): AsyncGenerator<EventView> {
  for (let seq: number | null = query[side]!; seq !== null;) {
    const page: Page = await fetchPage({ ...query, [side]: seq, limit: 1000 });
    yield* side === "after" ? page.events : page.events.toReversed();
    seq = page[side];
  }
}
