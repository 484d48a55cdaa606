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

const toneOf = new Map(
  Object.entries(TONES).flatMap(([tone, kinds]) =>
    kinds.split(/\s+/).map((kind) => [`slayer.${kind}`, tone as keyof typeof TONES])
  ),
);

export function word({ kind, facts }: EventView): Wording | null {
  if (ROUTINE.includes(kind)) return null;
  const { who, text } = facts as { who: Named; text: string };
  const params = kind === "slayer.signature" ? { text: translatedName(who.name, text) } : {};
  return { tone: toneOf.get(kind), params };
}
