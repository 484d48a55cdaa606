/** How a kung fu film's narrator reads the fight. */
import type { Commentator, Named, Reading } from "../../../broadcast/commentary.ts";
import type { Label } from "../../../net/wire.gen.ts";

interface Facts {
  who: Named;
  target: Named;
  move: Label | string;
  box: number;
  steps: number;
}

function lands({ who, target, move }: Facts, weight: number): Reading {
  return { lands: { who, target, move, weight }, counts: { tried: 1, landed: 1 } };
}

const READINGS: Record<string, ((facts: Facts) => Reading) | undefined> = {
  "slayer.won": () => ({ ends: true }),
  "slayer.drawn": () => ({ ends: true }),
  "slayer.miss": () => ({ counts: { tried: 1 } }),
  "slayer.hit": (facts) => lands(facts, 4),
  "slayer.critical": (facts) => ({ ...lands(facts, 9), moment: "critical", common: true }),
  "slayer.blow": ({ who, box }) => ({ harm: { to: who, weight: 2 + box, points: 1 } }),
  "slayer.blow_unseen": ({ who }) => ({ harm: { to: who, weight: 6, points: 1 } }),
  "slayer.member_falls": ({ who }) => ({ harm: { to: who, weight: 4, points: 1 } }),
  "slayer.knockout": ({ who }) => ({
    harm: { to: who, weight: 18, points: 1 },
    moment: "knockout",
  }),
  "slayer.knockdown": ({ who }) => ({ lift: { who, weight: -4 } }),
  "slayer.combo": ({ who, steps }) => ({
    lift: { who, weight: 2 * steps },
    counts: { combos: 1 },
    moment: "combo",
  }),
  "slayer.shrugs": ({ who }) => ({ lift: { who, weight: 5 }, moment: "shrug", common: true }),
  "slayer.counters": ({ who }) => ({ lift: { who, weight: 3 } }),
  "slayer.held": ({ who }) => ({ lift: { who, weight: 4 } }),
  "slayer.immobilised": ({ who }) => ({ lift: { who, weight: 8 } }),
  "slayer.paralyzed": ({ who }) => ({ lift: { who, weight: -10 }, moment: "paralysis" }),
  "slayer.stunt_success": ({ who }) => ({ lift: { who, weight: 4 } }),
  "slayer.stunt_critical": ({ who, target, move: rating }) => ({
    lands: { who, target, move: { code: "slayer.stunt_of", params: { rating } }, weight: 8 },
    moment: "stunt",
  }),
  "slayer.fails_for_void": ({ who }) => ({ lift: { who, weight: -4 }, moment: "stumble" }),
};

export default {
  numbers: ["tried", "landed", "combos", "dealt", "taken"],
  read: ({ kind, facts }) => READINGS[kind]?.(facts as unknown as Facts),
} satisfies Commentator;
