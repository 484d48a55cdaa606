/** What a game tells the show: the default export of games/<id>/broadcast/index.ts. */
import { signal } from "@preact/signals";
import type { Intent } from "../net/intents.ts";
import type { EventView, Label } from "../net/wire.gen.ts";
import { hasCatalogue } from "../ui/loading/catalogue.ts";
import { loadPart, pageGame } from "../ui/loading/parts.ts";

export interface Named {
  id: string;
  name: string;
}

/** What one event means for the fight. Weights are drama, not rules: a solid hit is about 10. */
export interface Reading {
  /** A move lands. Harm that its target then takes is credited to it. */
  lands?: { who: Named; target: Named; move: Label | string; weight: number };
  /** `points` go into the numbers `dealt` and `taken`. Without them, the harm is a secret. */
  harm?: { to: Named; weight: number; points?: number; selfInflicted?: boolean };
  /** Things go a fighter's way, with no harm done. */
  lift?: { who: Named; weight: number };
  /** Added to the numbers of the event's `who`. */
  counts?: Record<string, number>;
  /** Its words are `show.moment.<name>` and `show.call.<name>`, which gets the event's facts. */
  moment?: string;
  /** The moment comes often, so it is remarked on only once for each fighter. */
  common?: boolean;
  /** From here on, only those who `enter` are in the fight. The rest are watching. */
  exclusive?: boolean;
  enters?: Named;
  /** The fight is over, and nothing later counts. */
  ends?: boolean;
}

export interface Commentator {
  /** The numbers shown for each fighter. Their words are `show.number.<name>`. */
  numbers: string[];
  read: (event: EventView) => Reading | undefined;
  /** What a GM may hand a fighter from the crowd meter. Its words are `show.reward`. */
  reward?: (fighter: string) => Intent;
}

export const commentator = signal<Commentator>({ numbers: [], read: () => undefined });

export async function loadCommentator(): Promise<void> {
  const game = pageGame();
  if (!hasCatalogue(`${game}.show`)) return;
  commentator.value = (await import(`../games/${game}/broadcast/index.ts`)).default;
}

/** Fetches the `*.show.<language>.json` texts, the `*.show.css` styles and the game's commentator. */
export async function loadShow(): Promise<void> {
  await Promise.all([loadCommentator(), loadPart("show")]);
}
