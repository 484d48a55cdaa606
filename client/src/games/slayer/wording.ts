import type { Named } from "../../broadcast/commentary.ts";
import type { EventView } from "../../net/wire.gen.ts";
import type { Wording } from "../../table/game.ts";
import { translatedName } from "../../table/translated-names.ts";

const TONES = {
  heading: "begins scene scene_by cut the_end",
  big: "knockout won drawn signature signature_plain combo best best_at_last",
  quiet: `proposes answered_but answered_no withdraws dropped carries carries_blow trades box_marked
    box_cleared rewritten restyles blow blow_unseen too_light declares declares_at`,
} as const;

/** The tracker and the map show these, so the commentary leaves them to the working. */
const ROUTINE = ["waits", "fades", "leaps", "drops"].map((kind) => `slayer.${kind}`);

/** Without text, these were said aloud. */
const NARRATED = /^slayer\.(complication|simplification|colour|decrees|dropped|recovers)$/;

const toneOf = new Map(
  Object.entries(TONES).flatMap(([tone, kinds]) =>
    kinds.split(/\s+/).map((kind) => [`slayer.${kind}`, tone as keyof typeof TONES])
  ),
);

const RESULTS: Record<string, boolean | undefined> = {
  "slayer.hit": true,
  "slayer.critical": true,
  "slayer.miss": false,
};

export function landed({ kind }: EventView): boolean | undefined {
  return RESULTS[kind];
}

export function word({ kind, facts }: EventView): Wording | null {
  if (ROUTINE.includes(kind)) return null;
  const { who, text } = facts as { who: Named; text: string };
  const tone = toneOf.get(kind);
  if (!text && NARRATED.test(kind)) return { tone, params: { text: { code: "slayer.aloud" } } };
  if (!text && kind === "slayer.fails") return { key: "slayer.event.fails.untold" };
  if (!text && kind === "slayer.fails_for_void") {
    return { key: "slayer.event.fails_for_void.untold" };
  }
  if (text && kind === "slayer.answered_no") return { tone, key: "slayer.event.answered_no.words" };
  if (kind === "slayer.member_falls" && !facts.left) {
    return { key: "slayer.event.member_falls.last" };
  }
  const params = kind === "slayer.signature" ? { text: translatedName(who.name, text) } : {};
  return { tone, params };
}
