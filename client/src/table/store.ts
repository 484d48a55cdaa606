/**
 * What the table looks like now. Whoever sets `shown`, `events` and `game` can draw a table, so a
 * replay needs no socket. Patches keep the identity of what they leave alone: read the narrowest
 * signal that will do, and a component redraws only when that part changes.
 */
import { computed, signal } from "@preact/signals";
import type { EventView, FighterView, SeatView, View } from "../net/wire.gen.ts";
import { type Lag, lagging } from "./motion/lag.ts";
import { withTranslatedNames } from "./translated-names.ts";

export const shown = signal<View>();
/** The view of a player whom the GM is looking through. */
export const previewed = signal<View>();
/** Recent events, oldest first, struck ones included. See feed/standing.ts. */
export const events = signal<EventView[]>([]);
/** Whether the history may hold events from before those. */
export const hasEarlier = signal(false);
/** The events of the latest patch: what to announce. A snapshot brings none. */
export const arrivals = signal<EventView[]>([]);
export const presence = signal({ seats: [] as string[], spectators: 0 });

/** Set while the picture runs behind `shown` and `events`. */
export const lag = signal<Lag>();
const earlier = computed(() => lag.value?.earlier);
const unplayed = computed(() => lag.value?.unplayed);

/** What is drawn. Nothing is, before the first view arrives. */
export const view = computed(() =>
  withTranslatedNames(previewed.value ?? lagging(shown.value!, earlier.value))
);

/** Those of the events that the picture has come to. */
export function played(told: EventView[]): EventView[] {
  const waiting = new Set(unplayed.value);
  return waiting.size ? told.filter((event) => !waiting.has(event)) : told;
}

function section<Name extends keyof View>(name: Name) {
  return computed(() => view.value[name]);
}

export const table = section("table");
export const me = section("me");
export const seats = section("seats");
export const fighters = section("fighters");
export const fight = section("fight");
export const gameState = section("game");
export const stage = section("stage");
export const prompts = section("prompts");
/** Who is drawn as having the move, and who truly has it. */
export const awaiting = section("awaiting");
export const awaitingNow = computed(() => (previewed.value ?? shown.value!).awaiting);
export const control = section("control");
export const undoable = section("history");

export const isGm = computed(() => me.value.role === "gm");
export const isSeated = computed(() => me.value.seat !== null);

/** Every fighter that this viewer knows of, in table order. */
export const roster = computed(() =>
  Object.values(fighters.value).sort((one, other) => one.rank - other.rank)
);

// Those on stage come first.
const sideNames = computed(() => {
  const seen = roster.value.filter(({ hidden, offstage }) => !hidden && !offstage);
  return JSON.stringify([...new Set([...seen, ...roster.value].map(({ side }) => side))]);
});
export const sides = computed<string[]>(() => JSON.parse(sideNames.value));

/** A CSS colour, readable as text on any surface. */
export function nthColour(place: number): string {
  return `var(--side-${place % 6})`;
}

const colours = section("sides");

/** A replay of format 1 has no colours, and takes them in the order of its sides. */
export function sideColour(side: string): string {
  const stored = colours.value?.find(({ name }) => name === side);
  return nthColour(stored?.colour ?? Math.max(0, sides.value.indexOf(side)));
}

/** Players and co-GMs: every seat but those of the table's own GM. */
export const guests = computed(() =>
  Object.values(seats.value).filter(({ role, promoted }) => role !== "gm" || promoted)
);

export function ownerOf(fighter: string | null | undefined): SeatView | undefined {
  return Object.values(seats.value).find((seat) => seat.fighters.some((id) => id === fighter));
}

/** Whether this viewer may act for the fighter. */
export function plays(fighter: FighterView): boolean {
  return isGm.value || me.value.fighters.includes(fighter.id);
}
