/** What a game gives its big moments: the default export of games/<id>/moments/index.tsx. */
import type { ComponentChild, ComponentType } from "preact";
import type { FighterView } from "../../net/wire.gen.ts";
import { hasCatalogue } from "../../ui/loading/catalogue.ts";
import { loadPart, pageGame } from "../../ui/loading/parts.ts";
import type { Beat } from "../motion/beats.ts";
import type { Placing } from "./art/figure.tsx";
import type { Letters } from "./art/lettering.tsx";
import type { PoseName } from "./art/poses.ts";
import type { Point } from "./art/strokes.ts";

/** A picture 900 wide and 520 tall, unless it is the poster. */
export interface Moment {
  name: string;
  ms: number;
  art: ComponentChild;
  /** It goes with its beat's sound. So the beat waits for it, and it is never shown late. */
  punctual?: boolean;
}

export interface Kit {
  /** The kind of event that opens a fight, and those for which its opening gives way. */
  begins: string;
  attacks: string[];
  /** The moment that an event calls for, if any. */
  read(beat: Pick<Beat, "event" | "change">): Moment | undefined;
  /** The lines of the tale of the tape, as catalogue keys. Leave out what is secret. */
  measures: Record<string, (fighter: FighterView) => string | number | undefined>;
  /** How figures stand when they enter, square up and win: one alone, then three together. */
  poses: Record<"enter" | "face" | "win", PoseName[]>;
  colours: Record<"paper" | "ink" | "bright", string>;
  /** Without a fighter it is a stranger. `grand` is for an entrance or a victory. */
  Figure: ComponentType<Placing & { fighter?: FighterView; grand?: boolean }>;
  /** Covers 900 by 1200 from the origin. Each `tone` looks different. */
  Backdrop: ComponentType<{ tone: number; centre: Point; floor: number }>;
  /** A dark ground for words. */
  Strip: ComponentType<{ at: Point; width: number; height: number }>;
  Text: ComponentType<Letters>;
}

/** With its words and styles. A game may have none. */
export async function loadKit(): Promise<Kit | undefined> {
  const game = pageGame();
  if (!hasCatalogue(`${game}.moments`)) return;
  const [module] = await Promise.all([
    import(`../../games/${game}/moments/index.tsx`),
    loadPart("moments"),
  ]);
  return module.default;
}
