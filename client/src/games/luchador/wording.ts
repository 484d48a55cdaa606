/** Which line of commentary each event gets. */
import type { EventView } from "../../net/wire.gen.ts";
import type { Wording } from "../../table/game.ts";
import { has, t } from "../../ui/text.ts";
import UNSPOKEN from "./unspoken-events.json" with { type: "json" };

type Facts = EventView["facts"];

function howHurt({ cause, injury, loss, undead }: Facts): string {
  if (cause === "soaked") return cause;
  if (loss === undefined) return "secret";
  return `${undead ? "undead" : cause}${injury ? ".injury" : ""}`;
}

/** The end of the key, for events that read differently by one of their facts. */
const VARIANTS: Record<string, (facts: Facts) => unknown> = {
  afflicted: ({ what }) => what,
  attacks: ({ how }) => how,
  begins: ({ match }) => match,
  blunted: ({ how }) => how,
  burns: ({ use }) => use,
  called: ({ call }) => call,
  conjures: ({ what }) => what,
  count: ({ count }) => count,
  ends: ({ winner, who }) => who ? "champion" : winner === null ? "draw" : "side",
  floored: ({ feet }) => feet ? "far" : "near",
  guards: ({ how }) => how,
  hits: ({ signature, risk, attack }) =>
    signature ? "signature" : Number(risk) > 1 ? "flying" : attack,
  hurt: howHurt,
  idles: ({ why }) => why,
  misses: ({ attack }) => ["grab", "hold", "slam"].includes(`${attack}`) ? attack : "blow",
  out: ({ how }) => how,
  redeemed: ({ heat }) => heat ? "repaid" : "even",
  refuses: ({ costly }) => costly ? "costly" : "freely",
  relieved: ({ what }) => what,
  resists: ({ what }) => what === "possum" || what === "begging" ? what : "burden",
  shakes_off: ({ healed }) => healed ? "counted" : "secret",
  sprints: ({ feet }) => feet ? "counted" : "secret",
  stopped: ({ how }) => how,
  stunned: ({ long }) => long ? "long" : "short",
  suffers: ({ cause, loss, injury }) => `${cause}${loss ? ".loss" : ""}${injury ? ".injury" : ""}`,
  transforms: ({ form }) => form,
};

const BIG = ["begins", "ends", "out", "count", "kicks_out", "fall", "no_sells", "escapes_cage"];
const QUIET = ["hurt", "heat", "overspends", "blunted", "loosens", "rewritten"];

/** These show only in the working: the line that follows them says what came of it. */
const ROUTINE = ["initiative", "recover", "resist_throw"];
const ROUTINE_IF_FAILED = ["stun"];
const ROUTINE_IF_PASSED = ["run", "climb", "leap", "lift", "rise", "nerve", "honour", "encore"];

function wordCheck({ check, degree, again }: Facts): Wording | null {
  const passed = degree === "success" || degree === "exceptional";
  const routine = ROUTINE.includes(`${check}`) ||
    (passed ? ROUTINE_IF_PASSED : ROUTINE_IF_FAILED).includes(`${check}`);
  if (routine && !again) return null;
  const params = { check: t(`luchador.check.${check}`) };
  const own = `luchador.event.check.${check}.${passed ? "passed" : "failed"}`;
  if (!again && has(own)) return { key: own, params, tone: "quiet" };
  return { key: `luchador.event.${again ? "reroll" : "check"}.${degree}`, params, tone: "quiet" };
}

function toneOf(kind: string, facts: Facts): Wording["tone"] {
  if (kind === "turn") return "heading";
  if (BIG.includes(kind) || (kind === "hits" && facts.signature)) return "big";
  return QUIET.includes(kind) && facts.cause !== "crash" ? "quiet" : "plain";
}

export function word({ kind: code, facts }: EventView): Wording | null {
  const kind = code.replace("luchador.", "");
  if (kind === "check") return wordCheck(facts);
  if (UNSPOKEN.includes(kind) || facts.cause === "unhurt") return null;
  const variant = kind in VARIANTS ? `.${VARIANTS[kind](facts)}` : "";
  const params = kind === "untrained" ? { check: t(`luchador.check.${facts.check}`) } : {};
  return { key: `luchador.event.${kind}${variant}`, params, tone: toneOf(kind, facts) };
}

const RESULTS: Record<string, boolean | undefined> = {
  "luchador.hits": true,
  "luchador.grabs": true,
  "luchador.misses": false,
};

export function landed({ kind }: EventView): boolean | undefined {
  return RESULTS[kind];
}

export function caption({ kind, facts }: EventView) {
  const check = `luchador.check.${facts.check}`;
  return {
    who: kind === "luchador.hurt" ? facts.target : facts.who,
    what: has(check) ? t(check) : undefined,
  };
}
