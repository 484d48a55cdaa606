/** Who is in a picture. Only what everyone can see, even on the GM's screen, which may be shared. */
import type { Entrant, FighterView, View } from "../../net/wire.gen.ts";
import { starters } from "../fighters/starters.ts";
import { THEME_SECONDS, themesOf } from "../sound/programme.ts";

const SILENT_ENTRANCES_MS = 2400;
const MOST_SILENT_ENTRANCES = 3;

/** The fighter that one of an event's facts names, if this viewer knows them. */
export function named({ fighters }: View, fact: unknown): FighterView | undefined {
  const { id = "", name = "" } = (fact ?? {}) as Partial<Entrant>;
  // Under another name they wear another mask, and to show it would tie the two together.
  return fighters[id]?.name === name && !fighters[id].hidden ? fighters[id] : undefined;
}

/** Those who start a fight, by side, or each alone if there are no sides. */
export function corners(view: View): FighterView[][] {
  const alone = view.fight.free_for_all;
  return [...Map.groupBy(starters(view), ({ id, side }) => alone ? id : side).values()];
}

/** Those with a theme come in to it, in the music's order. Then the rest of each corner, quickly. */
export function entrances(view: View): { team: FighterView[]; ms: number }[] {
  const [teams, themes] = [corners(view), themesOf(view)];
  const themed = themes.map((track) => ({
    team: teams.flat().filter(({ theme }) => theme === track),
    ms: THEME_SECONDS * 1000,
  }));
  const silent = teams
    .map((team) => team.filter(({ theme }) => !themes.includes(theme!)))
    .filter((team) => team.length).slice(0, MOST_SILENT_ENTRANCES);
  const ms = SILENT_ENTRANCES_MS / Math.max(2, silent.length);
  return [...themed, ...silent.map((team) => ({ team, ms }))];
}
