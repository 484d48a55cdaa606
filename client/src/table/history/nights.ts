/** A game night is a run of events with no long silence in it. */

export const NIGHT_GAP_MS = 6 * 3600 * 1000;

type Timed = { at?: number };

export function beginsNight({ at = 0 }: Timed, earlier?: Timed): boolean {
  return !earlier || at - (earlier.at ?? 0) >= NIGHT_GAP_MS;
}
