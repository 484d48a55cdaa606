/** How each event of a match is shown on the map. */
import {
  alike,
  type Around,
  type Cue,
  type Cues,
  type Motions,
  type Named,
} from "../../../table/motion/cues.ts";
import type { Gesture } from "../../../table/motion/gesture.ts";
import * as alone from "../../../table/motion/gestures/alone.ts";
import * as blows from "../../../table/motion/gestures/blows.ts";
import * as grapples from "../../../table/motion/gestures/grapples.ts";
import { offTheRopes, slamFromAloft, tag } from "./gestures.ts";

interface Facts {
  who: Named;
  target: Named;
  attack: string;
  how: string;
  cause: string;
  check: string;
  degree: string;
  risk: number;
  signature: boolean;
  heat?: number;
  /** Absent when the victim's numbers are secret. */
  loss?: number;
  /** Absent from replays of format 1, as are the next two. */
  airborne?: boolean;
  toward?: Named;
  behind?: number;
}

const METERS = ["gauges", "wounds"];
const STATES = ["conditions", "holding", "count"];
const HITS: Record<string, Gesture | undefined> = {
  throw: grapples.toss,
  hold: grapples.hold,
  slam: slamFromAloft,
  drop: blows.heavier(slamFromAloft),
  tackle: blows.charge,
  armed: blows.swing,
  claws: blows.swing,
  shot: blows.shot,
};
const STOPS: Record<string, Gesture | undefined> = { dodge: blows.dodged, block: blows.blocked };
/** Everyone rolls these at once, and the tracker shows what came of it. */
const UNSEEN_CHECKS = ["initiative"];

function last({ earlier }: Around, kind: string, role: string, { id }: Named) {
  return earlier.findLast((event) =>
    event.kind === `luchador.${kind}` && (event.facts[role] as Named).id === id
  )?.facts;
}

function hits({ who, target, attack, risk, signature, airborne }: Facts, around: Around): Cue {
  const flies = airborne ?? last(around, "attacks", "who", who)?.how === "dive";
  const gesture = flies ? blows.dive : HITS[attack] ?? (risk ? blows.charge : blows.strike);
  const shows = ["slam", "drop"].includes(attack) ? STATES : undefined;
  return {
    who,
    target,
    shows,
    closes: true,
    gesture: signature ? blows.heavier(gesture) : gesture,
  };
}

/** An attack that was dodged or blocked has been shown already. */
function misses({ who, target, attack }: Facts, around: Around): Cue | undefined {
  if (last({ earlier: around.earlier.slice(-3) }, "stopped", "target", who)) return undefined;
  const shot = last(around, "attacks", "who", who)?.how === "shot" || attack === "shot";
  const gesture = shot ? blows.wideShot : blows.whiff;
  return { who, target, closes: true, gesture, says: { word: "miss" } };
}

function harm(who: Named, loss: number | undefined, gesture: Gesture): Cue {
  return { who, gesture, shows: METERS, says: loss ? { count: loss, tone: "harm" } : undefined };
}

function hurt({ target, cause, loss }: Facts): Cue | undefined {
  if (cause === "unhurt") return undefined;
  if (cause === "soaked") return { who: target, gesture: alone.breathe, says: { word: cause } };
  return harm(target, loss, ["crash", "fall"].includes(cause) ? alone.crash : alone.flinch);
}

function check({ who, check, degree, toward, behind = 4 }: Facts): Cue | undefined {
  if (UNSEEN_CHECKS.includes(check)) return undefined;
  const runs = check === "run" && ["success", "exceptional"].includes(degree);
  return { who, target: toward, gesture: runs ? offTheRopes(behind) : alone.pause };
}

const cues: Cues<Facts> = {
  check,
  hits,
  misses,
  hurt,
  attacks: ({ who, target, how }) =>
    how === "counter"
      ? { who, target, gesture: alone.counter, says: { word: how } }
      : { who, target, gesture: alone.ready },
  stopped: ({ who, target, how }) => ({
    who: target,
    target: who,
    closes: true,
    gesture: STOPS[how] ?? blows.blocked,
    says: { word: how, overTarget: true },
  }),
  blunted: ({ who, target, how }) => ({
    who,
    target,
    gesture: how === "dodge" ? alone.sidestep : alone.guard,
  }),
  heat: ({ who, heat }) => ({
    who,
    gesture: alone.glint,
    says: heat ? { word: "heat", count: heat, tone: "gain" } : undefined,
  }),
  overspends: ({ who, loss }) => harm(who, loss, alone.breathe),
  suffers: ({ who, loss }) => harm(who, loss, alone.flinch),
  ...alike("floored collapses", alone.topple, { adds: ["conditions", "prone"] }),
  ...alike("stunned", alone.reel, { adds: ["conditions", "stunned"], says: { word: "stunned" } }),
  ...alike("out", alone.collapse, { shows: "all" }),
  ...alike("grabs", grapples.grab, { closes: true, shows: ["holding"] }),
  ...alike("tags", tag, { says: { word: "tag" } }),
  ...alike("lift", grapples.lift, { adds: ["conditions", "lifting"] }),
  ...alike("pins takedown", grapples.cover),
  ...alike("kicks_out breaks_free", grapples.breakFree, { says: { word: "free" } }),
  ...alike("rises rises_again comes_round undead", alone.hop, { shows: STATES }),
  ...alike("hangs_on kisses", grapples.hold),
  ...alike("winds_up begs overacts", alone.crouch),
  ...alike("reels cut_off exposed misdirected afflicted disgraced", alone.reel),
  ...alike("loosens drained wrecks smashes idles counter_lost", alone.flinch),
  ...alike("no_sells steeled promo numbed burns shakes_off redeemed conjures", alone.flourish),
  ...alike("intimidates distracts invokes confronts resists warns", alone.glare),
  ...alike("picks_up puts_down escapes_cage steps_in", alone.hop),
  ...alike("rests waits releases relieved", alone.breathe),
  ...alike("heat_stolen count ends leaves_mask", alone.glint),
  ...alike("guards", alone.guard),
  ...alike("evades", alone.sidestep),
  ...alike("transforms", alone.whirl, { shows: "all" }),
};

/** A token that closes in, sprints or climbs is shown by its travel. */
const still = `closes_in sprints climbs begins turn fall declines refuses called untrained rewritten
  rolls_off risks reacts set_back rested career`.split(/\s+/);

export default { cues, still } satisfies Motions;
