/**
 * What a game gives the table: the default export of games/<id>/index.ts. Every part is optional.
 * Its .css files and text/ catalogues are found by the build and loaded with it.
 */
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { EventView, FighterView, PromptView } from "../net/wire.gen.ts";
import { gameIds, loadStylesheet } from "../ui/loading/assets.ts";
import type { Icon } from "../ui/button.tsx";
import { hasCatalogue, loadMessages } from "../ui/loading/catalogue.ts";

/** A fighter with its game's own `details`. */
export type Fighter<Details = unknown> = Omit<FighterView, "details"> & { details: Details };

type FighterPart<Details> = ComponentType<{ fighter: Fighter<Details> }>;

/** How an event reads. Whatever is left out takes its default. */
export interface Wording {
  /** By default `<game>.event.<kind>`. */
  key?: string;
  /** Added to the facts. Fighters become their names, labels are translated, arrays are listed. */
  params?: Record<string, unknown>;
  /** A `heading` divides the feed, a `big` moment is shouted and a `quiet` one is small print. */
  tone?: "heading" | "big" | "quiet" | "plain";
}

export type Era = "modern" | "ancient";

interface Entry {
  /** A catalogue key. */
  label: string;
  /** Whether this viewer gets it now. It may read signals. */
  when?: () => boolean;
}

/** A button that opens a dialog. `<label>.help`, if there is such a text, says what it is for. */
export interface Tool extends Entry {
  icon: Icon;
  /** Draws a <Dialog>. Wrap it in lazy(). */
  Dialog: ComponentType;
}

export interface Panel extends Entry {
  Content: ComponentType;
}

/** How a fighter's token stands on the map. */
export interface Posture {
  prone?: boolean;
  stunned?: boolean;
  lifted?: boolean;
  airborne?: boolean;
  /** The ids of those who hold it. */
  heldBy?: readonly string[];
}

export interface GameModule<Details = unknown> {
  /** Art for the home page, about 480 by 200. No table or catalogue is loaded there. */
  Cover?: ComponentType;
  /** SVG children for a box from -50 to 50: the fighter's portrait and its token on the map. */
  Token?: FighterPart<Details>;
  posture?: (fighter: Fighter<Details>, everyone: Fighter<Details>[]) => Posture;
  /** A few words under the name, such as a class. Inline text only: it may sit in a button. */
  Summary?: FighterPart<Details>;
  /** The body of a fighter's card: meters and conditions. */
  Card?: FighterPart<Details>;
  /** A line of meters in the dock, for a screen with no column for the cards. */
  Vitals?: FighterPart<Details>;
  /** What is left of a fighter, from 0 to 1, for its pip on a squad's card. */
  health?: (fighter: Fighter<Details>) => number;
  /** For an attack's result, whether `who` hit `target`. A squad's card in the feed counts them. */
  landed?: (event: EventView) => boolean | undefined;
  /** The ready-made that a fighter came from, if any: see translated-names.ts. */
  origin?: (fighter: Fighter<Details>) => string | null;
  /** Draws a <Dialog> for the fighter with this id. Wrap it in lazy(). */
  Sheet?: ComponentType<{ id: string }>;
  /** The strip above the map. */
  Tracker?: ComponentType;
  /** More about an option's odds, such as the chance of a critical, from its rung on the ladder. */
  Outlook?: ComponentType<{ rung: number }>;
  /** Null keeps the event out of the commentary; its working still shows. */
  word?: (event: EventView) => Wording | null | undefined;
  /** Heads an event's working: whose it is (by default, the fact `who`), and what it was for. */
  caption?: (event: EventView) => { who?: unknown; what?: string };
  /** Who won the latest fight among these events alone. Only for fights without a stored result. */
  champion?: (events: EventView[]) => { id: string; name: string } | undefined;
  /** The kinds of event that the Previously card lists, and whether a fact still `stands`. */
  recap?: { scenes?: string[]; facts?: string[]; stands?: (event: EventView) => boolean };
  /** A warning above the moves, for a price that their buttons do not show. */
  caution?: (fighter: Fighter<Details>, prompt: PromptView) => string | undefined;
  /** What a player can do between fights. By default, the text `dock.meanwhile`. */
  meanwhile?: () => string;
  /** A character that this player has yet to finish. The dock says so before whom it awaits. */
  unfinished?: () => { title: string; tool: Tool } | undefined;
  /** Shown in place of waiting for the GM, while the players are free to act. */
  freePlay?: () => { title: string; lines: string[] } | undefined;
  /** Says in the dock that something which this viewer asked of the GM has no answer yet. */
  pending?: () => string | undefined;
  /** Buttons beside a prompt's question, for what goes with its answer. */
  promptTools?: (prompt: PromptView) => Tool[];
  /** Which of the story scenes' paintings and faces suit it. */
  era?: Era;
  /** Whether this option of the GM's, between fights, begins one. A story scene leaves those out. */
  beginsFight?: (option: string) => boolean;
  /** Whether it stands for many, so that its token cannot be one person's face. */
  isCrowd?: (fighter: Fighter<Details>) => boolean;
  /** Tabs beside the feed. */
  panels?: Panel[];
  /** Buttons at the foot of the dock, for what people do often, such as narrating. */
  actions?: Tool[];
  /** Ways to make a fighter: offered to the GM when adding one, and to a player without one. */
  makers?: Tool[];
  /** In the GM's tools. */
  tools?: Tool[];
}

export const game = signal<GameModule>({});

export function offered<Each extends Entry>(entries: Each[] = []): Each[] {
  return entries.filter(({ when }) => when?.() ?? true);
}

export async function importGame(id: string): Promise<GameModule> {
  if (!gameIds.includes(id)) return {};
  const [module] = await Promise.all([import(`../games/${id}/index.ts`), loadStylesheet(id)]);
  return module.default;
}

/** Gives the whole page to this game: its module, words and theme. */
export async function enterGame(id: string): Promise<void> {
  [game.value] = await Promise.all([importGame(id), loadMessages(hasCatalogue(id) ? id : "core")]);
  document.documentElement.dataset.game = id;
}
