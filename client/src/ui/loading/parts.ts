/**
 * A part is words and styles that load on demand: every `text/*.<part>.<language>.json` and
 * `*.<part>.css` of the core and of the page's game. The build finds them by those names.
 */
import { assets, loadStylesheet } from "./assets.ts";
import { hasCatalogue, loadMessages } from "./catalogue.ts";

export function pageGame(): string | undefined {
  return document.documentElement.dataset.game;
}

/** A game's file for a part holds the core's too. */
export function loadPart(part: string, game = pageGame()): Promise<unknown> {
  const [own, core] = [`${game}.${part}`, `core.${part}`];
  return Promise.all([
    loadMessages(hasCatalogue(own) ? own : core),
    loadStylesheet(`${own}.css` in assets ? own : core),
  ]);
}
