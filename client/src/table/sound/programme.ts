/** Which music is due. It follows from the view and the time alone, so everyone hears the same. */
import type { View } from "../../net/wire.gen.ts";
import { starters } from "../fighters/starters.ts";

export const THEME_SECONDS = 8;
const MOST_THEMES = 4;

export interface Due {
  track: string;
  /** Seconds since it began. A track that is shorter goes round again. */
  elapsed: number;
  /** Seconds until it gives way. */
  left: number;
}

export interface Times {
  now: number;
  musicSince: number;
  fightSince?: number;
}

/** In table order. Those who share one come in together. */
export function themesOf(view: Pick<View, "fighters">): string[] {
  return [...new Set(starters(view).flatMap(({ theme }) => theme ?? []))].slice(0, MOST_THEMES);
}

export function due(view: View, { now, musicSince, fightSince }: Times): Due | undefined {
  if (view.fight.status === "running" && fightSince !== undefined) {
    const since = Math.max(0, now - fightSince);
    const track = themesOf(view)[Math.floor(since / THEME_SECONDS)];
    const elapsed = since % THEME_SECONDS;
    if (track) return { track, elapsed, left: THEME_SECONDS - elapsed };
  }
  const track = view.stage.scenes[view.stage.shown].music;
  return track ? { track, elapsed: Math.max(0, now - musicSince), left: Infinity } : undefined;
}
