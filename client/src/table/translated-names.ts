/**
 * Ready-made text in the viewer's language. The server stores it in English, as it stores what
 * people type. So a text's key, `ready_made.<origin>.<text>`, also says where it must have come
 * from, and a luchador whom a player calls "Referee" stays so.
 */
import type { FighterView, View } from "../net/wire.gen.ts";
import { messages } from "../ui/loading/catalogue.ts";
import { has, t } from "../ui/text.ts";
import { game } from "./game.ts";

/** By stored name. Fighters who have left stay here, because the feed still speaks of them. */
const origins = new Map<string, string | null | undefined>();
/** So that what a patch leaves alone keeps its identity, and is not redrawn. */
const copies = new WeakMap<object, { words: unknown; copy: unknown }>();

/** A copy keeps its number: "Dog 2" is "Perro 2". */
export function translatedName(origin: string | null | undefined, text: string): string {
  const [, base, number] = text.match(/^(.*?)((?: \d+)?)$/s)!;
  const key = `ready_made.${origin}.${base}`;
  return origin && has(key) ? t(key) + number : text;
}

/** For showing only: an intent takes the side as it is stored. */
export function sideName(side: string): string {
  return translatedName("side", side);
}

/** A fighter's name as an event or a label gives it. */
export function fighterName(stored: string): string {
  return translatedName(origins.get(stored), stored);
}

export function withTranslatedName<Each extends FighterView>(fighter: Each): Each {
  const name = translatedName(game.value.origin?.(fighter), fighter.name);
  return name === fighter.name ? fighter : { ...fighter, name };
}

function memoised<Part extends object>(part: Part, translate: (part: Part) => Part): Part {
  const words = messages.value;
  if (copies.get(part)?.words !== words) copies.set(part, { words, copy: translate(part) });
  return copies.get(part)!.copy as Part;
}

function translated(fighters: View["fighters"]): View["fighters"] {
  const all = Object.values(fighters);
  for (const fighter of all) origins.set(fighter.name, game.value.origin?.(fighter));
  return Object.fromEntries(all.map((each) => [each.id, memoised(each, withTranslatedName)]));
}

/** It passes on the lack of a view, before the first arrives. */
export function withTranslatedNames(view: View): View {
  return view && { ...view, fighters: memoised(view.fighters, translated) };
}
