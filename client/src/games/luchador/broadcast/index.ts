/** How a wrestling commentator reads the match. */
import type { Commentator, Named, Reading } from "../../../broadcast/commentary.ts";
import type { Label } from "../../../net/wire.gen.ts";

interface Facts {
  who: Named;
  target: Named;
  move: Label | string;
  risk: number;
  signature: boolean;
  cause: string;
  /** Absent when the victim's numbers are secret. */
  loss?: number;
  injury?: number;
  count: number;
  heat: number;
  how: string;
  match: string;
  check: string;
}

const UNKNOWN_LOSS = 4;
const DARING = 3;
const DUELS = ["singles", "masks", "cage"];
const FALLS: Record<string, string> = { pinned: "pinfall", submitted: "submission" };

function lands({ who, target, move, risk, signature }: Facts): Reading {
  return {
    lands: { who, target, move, weight: 3 + risk + (signature ? 10 : 0) },
    counts: { landed: 1 },
    moment: signature ? "signature" : risk >= DARING ? "daring" : undefined,
    common: !signature,
  };
}

function hurt({ target, cause, loss, injury = 0 }: Facts): Reading {
  const weight = (loss ?? UNKNOWN_LOSS) + injury;
  const selfInflicted = ["crash", "recoil"].includes(cause);
  return {
    harm: { to: target, weight, points: loss, selfInflicted },
    moment: cause === "crash" ? "crash" : undefined,
  };
}

/** Vitality lost to fatigue, poison or a swarm is nobody's blow. */
function wornDown({ who, loss }: Facts): Reading {
  return { harm: { to: who, weight: loss ?? 0, points: loss, selfInflicted: true } };
}

const READINGS: Record<string, ((facts: Facts) => Reading) | undefined> = {
  "luchador.begins": ({ match }) => ({ exclusive: DUELS.includes(match) }),
  "luchador.ends": () => ({ ends: true }),
  "luchador.check": ({ who, check }) => check === "initiative" ? { enters: who } : {},
  "luchador.hits": lands,
  "luchador.hurt": hurt,
  "luchador.overspends": wornDown,
  "luchador.suffers": wornDown,
  "luchador.grabs": ({ who }) => ({ lift: { who, weight: 4 } }),
  "luchador.tags": ({ target }) => ({ enters: target, lift: { who: target, weight: 4 } }),
  "luchador.stopped": ({ who }) => ({ lift: { who, weight: 3 }, counts: { escapes: 1 } }),
  "luchador.breaks_free": ({ who }) => ({ lift: { who, weight: 4 }, counts: { escapes: 1 } }),
  "luchador.count": ({ who, count }) => ({ lift: { who, weight: 5 * count } }),
  "luchador.kicks_out": ({ who, count }) => ({
    lift: { who, weight: 4 + 5 * count },
    counts: { escapes: 1 },
    moment: count > 0 ? "near_fall" : undefined,
  }),
  "luchador.no_sells": ({ who }) => ({ lift: { who, weight: 8 }, moment: "no_sell" }),
  "luchador.stunned": ({ who }) => ({ lift: { who, weight: -4 } }),
  "luchador.heat": ({ heat }) => ({ counts: { heat } }),
  "luchador.out": ({ who, how }) => ({
    harm: { to: who, weight: 14, points: 0 },
    moment: FALLS[how] ?? "out",
  }),
};

export default {
  numbers: ["landed", "dealt", "taken", "escapes", "heat"],
  read: ({ kind, facts }) => READINGS[kind]?.(facts as unknown as Facts),
  reward: (fighter) => ({ kind: "award_heat", fighter, heat: 1 }),
} satisfies Commentator;
