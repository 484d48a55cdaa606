/** How a conflict sounds. A film has few onlookers of its own. */
import type { Sounds } from "../../../table/sound/cues.ts";
import * as effects from "../../../table/sound/effects.ts";

interface Facts {
  manner?: string;
  blocked?: boolean;
}

const MANNERS: Record<string, effects.Effect | undefined> = {
  hold: effects.grab,
  throw: effects.slam,
  slam: effects.slam,
  sweep: effects.fall,
  gun_fu: effects.shot,
  chi: effects.energy,
  dim_mak: effects.block,
};

function hit({ manner = "" }: Facts): effects.Effect {
  return MANNERS[manner] ?? effects.punch;
}

export default {
  house: 0.55,
  cues: {
    begins: () => effects.gong,
    won: () => effects.gong,
    drawn: () => effects.gong,
    hit,
    critical: (facts) => [...hit(facts), ...effects.fall],
    miss: ({ manner, blocked }) =>
      manner === "gun_fu" ? effects.shot : blocked ? effects.block : effects.whoosh,
    combo: () => effects.flurry,
    knockout: () => effects.slam,
    knockdown: () => effects.fall,
    member_falls: () => effects.fall,
    stunt_failure: () => effects.fall,
    leaps: () => effects.whoosh,
    smashes: () => effects.smash,
    signature: () => effects.energy,
    signature_plain: () => effects.energy,
    heals: () => effects.energy,
  },
} satisfies Sounds<Facts>;
