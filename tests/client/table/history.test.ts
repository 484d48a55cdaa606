import { deepStrictEqual as equal } from "node:assert";
import type { Excerpt } from "../../../client/src/table/history/excerpt.ts";
import {
  ofRecent,
  withNewer,
  withOlder,
  withRecent,
} from "../../../client/src/table/history/joining.ts";
import { recapStart } from "../../../client/src/table/history/recap.ts";

/** Each change has two events. */
function changes(first: number, last: number) {
  const length = 2 * (last - first + 1);
  return Array.from({ length }, (_, n) => ({ seq: first + (n >> 1), kind: "", facts: {} }));
}

function page(first: number, last: number, after: number | null = null): Excerpt {
  return { events: changes(first, last), before: first, after, seq: last };
}

Deno.test("a change that the socket cut short is made whole by the older page", () => {
  const part = ofRecent(changes(50, 60).slice(1), true);
  equal(part.before, 51);
  equal(withOlder(part, page(1, 50)), page(1, 60));
});

Deno.test("an excerpt drops whole changes from its far end, and knows how to get them back", () => {
  const older = withOlder(page(101, 300), page(51, 100));
  equal([older.events, older.before, older.after], [changes(51, 250), 51, 250]);
  equal(withNewer(older, page(251, 300)), page(101, 300));
});

Deno.test("new events join an excerpt only if they reach it", () => {
  equal(withRecent(page(1, 20), changes(10, 25)), page(1, 25));
  equal(withRecent(page(1, 20), changes(30, 35)), page(1, 20, 20));
});

Deno.test("the recap covers the last night, and any that were missed", () => {
  const hours = (count: number) => count * 3600_000;
  const times = [100, 101, 200, 204, 300, 301].map(hours);
  equal(recapStart(times, hours(302), hours(400)), hours(300));
  equal(recapStart(times, hours(102), hours(400)), hours(102));
  equal(recapStart(times, hours(205), hours(302)), hours(200));
  equal(recapStart([hours(300)], Infinity, hours(301)), hours(300));
});
