import type { Posture } from "../../table/game.ts";
import type { Luchador } from "./token.tsx";

export function posture({ id, details }: Luchador, everyone: Luchador[]): Posture {
  const holders = everyone.filter((each) => each.details.holding === id);
  return {
    prone: details.conditions.includes("prone"),
    stunned: details.conditions.includes("stunned"),
    lifted: holders.some((each) => each.details.conditions.includes("lifting")),
    airborne: details.conditions.includes("airborne"),
    heldBy: holders.map((each) => each.id),
  };
}
