/** How a match sounds. */
import type { Sounds } from "../../../table/sound/cues.ts";
import * as effects from "../../../table/sound/effects.ts";

interface Facts {
  attack: string;
  how: string;
  cause: string;
  count: number;
  signature: boolean;
  airborne?: boolean;
}

const HITS: Record<string, effects.Effect | undefined> = {
  throw: effects.slam,
  slam: effects.slam,
  drop: effects.slam,
  tackle: effects.slam,
  hold: effects.grab,
  armed: effects.smash,
  shot: effects.shot,
};

export default {
  house: 1,
  cues: {
    begins: () => effects.bell,
    fall: () => effects.bell,
    ends: () => effects.lastBell,
    count: ({ count }) => effects.count(count),
    hits: ({ attack, signature, airborne }) =>
      signature || airborne ? effects.slam : HITS[attack] ?? effects.punch,
    misses: () => effects.whoosh,
    stopped: ({ how }) => how === "dodge" ? undefined : effects.block,
    hurt: ({ cause }) => ["crash", "fall"].includes(cause) ? effects.slam : undefined,
    grabs: () => effects.grab,
    tags: () => effects.block,
    lift: () => effects.grab,
    pins: () => effects.fall,
    takedown: () => effects.fall,
    floored: () => effects.fall,
    collapses: () => effects.fall,
    kicks_out: () => effects.whoosh,
    breaks_free: () => effects.whoosh,
    smashes: () => effects.smash,
    wrecks: () => effects.smash,
    transforms: () => effects.energy,
    conjures: () => effects.energy,
  },
} satisfies Sounds<Facts>;
