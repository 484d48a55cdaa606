/** The part of the history that the feed shows, once its reader has left the newest line. */
import { batch, computed, signal } from "@preact/signals";
import type { EventView } from "../../net/wire.gen.ts";
import { reportLoadFailure } from "../../ui/loading/lazy.tsx";

export type Side = "before" | "after";

export interface Search {
  q: string;
  filter: "" | "talk" | "whispers" | "fights";
}

/** The server's answer: see History in docs/protocol.md. */
export interface Page extends Record<Side, number | null> {
  events: EventView[];
  seq: number;
}

export interface Excerpt extends Page {
  search?: Search;
  /** The change that the reader came here for. */
  marked?: number;
}

export const EVERYTHING: Search = { q: "", filter: "" };
const AT_END_PIXELS = 24;
const NEAR_END_PIXELS = 400;

export const excerpt = signal<Excerpt>();
export const isSearch = computed(() => !!excerpt.value?.search);
/** What is in the search bar, while that is open. */
export const asked = signal<Search>();
/** Each new value scrolls the feed to the marked change, or else to its end. */
export const jump = signal(0);

export function jumpTo(part: Excerpt | undefined): void {
  batch(() => {
    excerpt.value = part;
    if (!part?.search && asked.value) asked.value = EVERYTHING;
    jump.value++;
  });
}

export function withPaging(
  act: (paging: typeof import("./paging.ts")) => unknown,
): Promise<unknown> {
  return import("./paging.ts").then(act, reportLoadFailure);
}

/** The list is laid out from its end, so `scrollTop` is 0 there and negative above. */
export function scrolled(list: HTMLElement): void {
  const { scrollTop, scrollHeight, clientHeight } = list;
  const [below, above] = [-scrollTop, scrollHeight - clientHeight + scrollTop];
  const shown = excerpt.peek();
  if (below < AT_END_PIXELS && (shown?.after ?? null) === null) {
    const marker = list.querySelector(".marker")?.getBoundingClientRect();
    const reading = marker && marker.top >= list.getBoundingClientRect().top;
    if (shown && !shown.search && !reading) excerpt.value = undefined;
    return;
  }
  const nearer = above < below ? "before" : "after";
  const side = Math.min(above, below) < NEAR_END_PIXELS ? nearer : undefined;
  withPaging((paging) => paging.approach(side));
}
