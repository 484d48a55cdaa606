/** How far back the Previously card goes. */
import { beginsNight, NIGHT_GAP_MS } from "./nights.ts";

/**
 * The start of the last night that is over, or of what was missed if that is earlier. `times` are
 * those of the things worth telling. With no night over yet, it is tonight's start.
 */
export function recapStart(times: number[], lastVisit: number, now: number): number {
  const sorted = times.toSorted((one, other) => one - other);
  const starts = sorted.filter((at, place) =>
    beginsNight({ at }, place ? { at: sorted[place - 1] } : undefined)
  );
  const playing = now - (sorted.at(-1) ?? 0) < NIGHT_GAP_MS;
  return Math.min(starts.at(playing ? -2 : -1) ?? starts[0] ?? now, lastVisit);
}
