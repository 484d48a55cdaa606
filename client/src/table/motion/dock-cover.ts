/**
 * A new prompt would give a roll away, so the dock is blank until the dice have landed. It is only
 * out of sight: a screen reader and the keys still work, and whoever reaches for it has it at once.
 */
import type { EventView } from "../../net/wire.gen.ts";
import { t } from "../../ui/text.ts";
import type { Change } from "./beats.ts";
import type { Lag } from "./lag.ts";

/** A hand that rests on the mouse moves it less than this. */
const REACH_PIXELS = 30;
/** The rolls that it waits for. */
const awaited = new WeakSet<EventView>();
let covered: AbortController | undefined;

function uncoverDock(): void {
  covered?.abort();
  covered = undefined;
}

export function uncoverOnceLanded(behind?: Lag): void {
  if (!behind?.unplayed.some((event) => awaited.has(event))) uncoverDock();
}

/** Call it before the change is drawn. A prompt that was asked earlier never waits for it. */
export function coverDock({ after }: Change, rolls: EventView[]): void {
  const dock = document.querySelector<HTMLElement>(".dock");
  if (!rolls.length || !dock) return;
  if (after.prompts.some(({ id }) => dock.querySelector(`[data-prompt="${id}"]`))) return;
  for (const roll of rolls) awaited.add(roll);
  if (covered) return;
  const { signal } = covered = new AbortController();
  dock.dataset.rolling = "";
  dock.style.setProperty("--rolling", JSON.stringify(t("motion.rolling")));
  signal.addEventListener("abort", () => delete dock.dataset.rolling);
  let moved = 0;
  dock.addEventListener("pointermove", ({ pointerType, movementX, movementY }) => {
    if (pointerType === "mouse") moved += Math.hypot(movementX, movementY);
    if (moved > REACH_PIXELS) uncoverDock();
  }, { signal });
  dock.addEventListener("click", uncoverDock, { signal });
  addEventListener("keydown", ({ target }) => {
    if (!(target as Element).matches("input, textarea")) uncoverDock();
  }, { signal });
}
