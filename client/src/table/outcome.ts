/** Who won. */
import type { EventView, FightView } from "../net/wire.gen.ts";
import { t } from "../ui/text.ts";
import { inEffect } from "./feed/in-effect.ts";
import { isPresent } from "./fighters/present.ts";
import { game } from "./game.ts";
import { fighterName, sideName } from "./translated-names.ts";
import { events, fight, roster } from "./store.ts";

type Ending = Pick<FightView, "winner" | "result">;

/** A fight that ended under format 1 has no result, so its events are asked. */
export function championOf({ result }: Ending, told: EventView[]) {
  return result
    ? result.entrants.find(({ id }) => id === result.champion)
    : game.value.champion?.(inEffect(told));
}

/** Some of the last fight's entrants have gone and others have come, so its result is old news. */
export function facesNewFoes(): boolean {
  const here = roster.value.filter(isPresent);
  const entrants = fight.value.result?.entrants ?? [];
  const stayed = here.filter(({ id }) => entrants.some((each) => each.id === id)).length;
  return stayed < entrants.length &&
    here.some(({ side }) => entrants.every((e) => e.side !== side));
}

/** `winner` is a side's or a fighter's name. */
export function victory(winner: string | null): string {
  if (winner === null) return t("table.no_winner");
  return t("table.winner", { side: fighterName(sideName(winner)) });
}

/** By default, of the fight on screen. */
export function outcome(ending: Ending = fight.value, told = events.value): string {
  return victory(championOf(ending, told)?.name ?? ending.winner);
}
