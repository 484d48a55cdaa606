/** What a game tells the picture: the default export of games/<id>/motion/index.ts. */
import type { EventView } from "../../net/wire.gen.ts";
import type { Gesture, Shape } from "./gesture.ts";

export interface Named {
  id: string;
}

/** How one event is shown. */
export interface Cue {
  gesture: Gesture;
  who: Named;
  /** Whom it goes for. Without one, it faces whoever it last dealt with. */
  target?: Named | null;
  /** An attack, which takes in the way that `who` has just travelled to make it. */
  closes?: boolean;
  /** A number, or the words `motion.<word>`, which rise from `who` at the impact. */
  says?: { word?: string; count?: number; tone?: "harm" | "gain"; overTarget?: boolean };
  /** The fields of `who`'s details that are now seen as the change leaves them. */
  shows?: readonly string[] | "all";
  /** An item that now joins one of those fields, if the change leaves it there. */
  adds?: [field: string, item: string];
}

/** The other events of the same change. */
export interface Around {
  earlier: readonly EventView[];
}

/** Events of old replays may lack facts, so each must do without the newer ones. */
export type Cues<Facts> = Record<string, (facts: Facts, around: Around) => Cue | undefined>;

export interface Motions {
  /** By kind, less the game's prefix. */
  cues: Cues<never>;
  /** The kinds that need no motion. One stands also for those that go on after a dot. */
  still: readonly string[];
  /** Path data, in feet, for the marks that the game draws in its own way. */
  shapes?: Partial<Record<Shape, string[]>>;
}

export function ownKind({ kind }: Pick<EventView, "kind">): string {
  return kind.slice(kind.indexOf(".") + 1);
}

/** For kinds that all look alike, and need only `who` and perhaps `target`. */
export function alike(kinds: string, gesture: Gesture, more: Partial<Cue> = {}) {
  const cue = ({ who, target }: { who?: Named | null; target?: Named | null }) =>
    who ? { gesture, who, target, ...more } : undefined;
  return Object.fromEntries(kinds.split(/\s+/).map((kind) => [kind, cue]));
}
