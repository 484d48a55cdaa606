/** How each event of a conflict is shown on the map. */
import type { Label } from "../../../net/wire.gen.ts";
import {
  alike,
  type Cue,
  type Cues,
  type Motions,
  type Named,
} from "../../../table/motion/cues.ts";
import type { Gesture } from "../../../table/motion/gesture.ts";
import * as alone from "../../../table/motion/gestures/alone.ts";
import * as blows from "../../../table/motion/gestures/blows.ts";
import * as grapples from "../../../table/motion/gestures/grapples.ts";
import * as kungFu from "./gestures.ts";
import { BRUSHED } from "./shapes.ts";

interface Facts {
  who: Named;
  target: Named;
  move: Label | string;
  box: number;
  steps: number;
  /** Absent from replays of format 1, as is the next. */
  manner?: string;
  blocked?: boolean;
}

const METERS = ["numbers", "bruises"];
const MANNERS: Record<string, Gesture | undefined> = {
  kick: blows.swing,
  sweep: kungFu.sweep,
  flying_kick: kungFu.flyingKick,
  hold: grapples.grab,
  throw: grapples.toss,
  slam: grapples.slam,
  gun_fu: blows.shot,
  chi: kungFu.chiBolt,
  dim_mak: kungFu.touch,
};
/** What the name of a printed move says of it, in an old replay. */
const NAMED: [string, RegExp][] = [
  ["flying_kick", /dragon_kick|faerie|four_winds|great_wall/],
  ["kick", /kick/],
  ["gun_fu", /shoot|shot|fire/],
  ["chi", /bell/],
  ["dim_mak", /cobra|ing_strike|breaking/],
  ["throw", /throw|suplex|backbreaker|chokeslam|wheel/],
  ["hold", /wrestle|lock|choke|vital|cracker/],
  ["slam", /slam/],
];

function mannerOf({ manner, move }: Facts): string {
  const code = typeof move === "string" ? "" : move.code;
  return manner ?? NAMED.find(([, names]) => names.test(code))?.[0] ?? "";
}

function hit(facts: Facts): Cue {
  const { who, target } = facts;
  return { who, target, closes: true, gesture: MANNERS[mannerOf(facts)] ?? blows.strike };
}

function critical(facts: Facts): Cue {
  const cue = hit(facts);
  return { ...cue, gesture: blows.heavier(cue.gesture), says: { word: "critical", tone: "gain" } };
}

function miss(facts: Facts): Cue {
  const { who, target, blocked } = facts;
  const ranged = ["gun_fu", "chi"].includes(mannerOf(facts));
  const gesture = ranged ? blows.wideShot : blocked ? blows.blocked : blows.dodged;
  const says = { word: blocked && !ranged ? "block" : "miss", overTarget: true };
  return { who, target, closes: true, gesture, says };
}

const cues: Cues<Facts> = {
  hit,
  critical,
  miss,
  blow: ({ who, box }) => ({
    who,
    gesture: alone.flinch,
    shows: METERS,
    says: { word: "box", count: box, tone: "harm" },
  }),
  combo: ({ who, steps }) => ({
    who,
    gesture: kungFu.flurry,
    says: { word: "combo", count: steps, tone: "gain" },
  }),
  ...alike("blow_unseen", alone.flinch, { shows: METERS, says: { word: "blow", tone: "harm" } }),
  ...alike("member_falls", kungFu.oneFalls, {
    shows: ["members"],
    says: { count: 1, tone: "harm" },
  }),
  ...alike("knockout", alone.collapse, { shows: "all" }),
  ...alike("knockdown", alone.topple, { adds: ["marks", "prone"] }),
  ...alike("held immobilised", grapples.hold),
  ...alike("freed", grapples.breakFree, { shows: ["held_by"], says: { word: "free" } }),
  ...alike("counters", alone.counter, { says: { word: "counter" } }),
  ...alike("stunt_success stunt_critical", blows.dive),
  ...alike("stunt_failure fails fails_for_void", alone.crash),
  ...alike("declares declares_at aims springs", alone.ready),
  ...alike("blocks rooted shrugs iron_shirt too_light", alone.guard),
  ...alike("feints fled", alone.sidestep),
  ...alike("paralyzed disrupted enervated disarmed lapses exposed hindered", alone.reel),
  ...alike("signature signature_plain boosted best best_at_last", alone.flourish),
  ...alike("heals", kungFu.heal),
  ...alike("yielded bides watches watches_plain", alone.crouch),
  ...alike("arrives mob_arrives reinforced splits merges leads leaves_mob", alone.hop),
  ...alike("smashes swings recovers rearmed void_given insight_given", alone.glint),
};

/** A leap or a drop is shown by its travel. The rest are the tracker's, the story's or a sheet's. */
const still = `leaps drops begins won drawn waits keeps_initiative fades box_marked box_cleared
  answered_but answered_no but catch colour complication simplification decrees dropped proposes
  withdraws scene scene_by scene_set stakes hook cut the_end carries carries_blow trades void_taken
  insight_taken cast cast_benched new_role restyles rewritten asks_to_train setback improves reworks
  invents discards`.split(/\s+/);

export default { cues, still, shapes: BRUSHED } satisfies Motions;
