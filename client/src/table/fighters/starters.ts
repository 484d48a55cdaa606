import type { FighterView, View } from "../../net/wire.gen.ts";
import { isPresent } from "./present.ts";

/** Those who start a fight, in table order. */
export function starters({ fighters }: Pick<View, "fighters">): FighterView[] {
  return Object.values(fighters)
    .filter((each) => isPresent(each) && !each.sidelined && !each.fallen)
    .sort((one, other) => one.rank - other.rank);
}
