import type { Posture } from "../../table/game.ts";
import type { Warrior } from "./state.ts";

export function posture({ details: { marks, held_by } }: Warrior): Posture {
  return {
    prone: marks.includes("prone"),
    stunned: marks.includes("immobilised"),
    heldBy: held_by,
  };
}
