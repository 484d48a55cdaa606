/** Who is in a picture. Only what everyone can see, even on the GM's screen, which may be shared. */
import type { Entrant, FighterView, View } from "../../net/wire.gen.ts";
import { isPresent } from "../fighters/present.ts";

/** The fighter that one of an event's facts names, if this viewer knows them. */
export function named({ fighters }: View, fact: unknown): FighterView | undefined {
  const { id = "", name = "" } = (fact ?? {}) as Partial<Entrant>;
  // Under another name they wear another mask, and to show it would tie the two together.
  return fighters[id]?.name === name && !fighters[id].hidden ? fighters[id] : undefined;
}

/** Those who start a fight, by side, or each alone if there are no sides. */
export function corners({ fighters, fight }: View): FighterView[][] {
  const starting = Object.values(fighters)
    .filter((each) => isPresent(each) && !each.sidelined && !each.fallen)
    .sort((one, other) => one.rank - other.rank);
  return [...Map.groupBy(starting, ({ id, side }) => fight.free_for_all ? id : side).values()];
}
