/** Loads the message catalogues of the core and of one game, in the viewer's language. */
import { signal } from "@preact/signals";
import { assets } from "./assets.ts";
import { loadOnce } from "./load-once.ts";
import { stored } from "../saved/stored.ts";

type Plurals = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };
export type Entry = string | Plurals | (string | Plurals)[];
export type Catalogue = Record<string, Entry>;

export const languages = Object.keys(assets)
  .flatMap((name) => name.match(/^core\.([^.]+)\.json$/)?.[1] ?? []);

const preferred = navigator.languages.map((tag) => tag.split("-")[0])
  .find((code) => languages.includes(code));

export const language = stored("language", preferred ?? "en");
export const messages = signal(new Map<string, Entry>());

type CatalogueFile = { core?: Catalogue; game: Catalogue };

const fetchJson = loadOnce<CatalogueFile>(async (url) => {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`No ${url}`);
  return response.json();
});
let wanted: string[] = [];

function fetchFile(name: string, code: string): Promise<CatalogueFile> {
  const url = assets[`${name}.${code}.json`] ?? assets[`${name}.en.json`];
  return url ? fetchJson(url) : Promise.resolve({ game: {} });
}

/** A game's own texts, without adding them to the page's. */
export async function fetchCatalogue(game: string, code = language.peek()): Promise<Catalogue> {
  return (await fetchFile(game, code)).game;
}

export function hasCatalogue(name: string): boolean {
  return `${name}.en.json` in assets;
}

/** Adds these catalogues. A game's texts win, so it can reword the core ("Overlord" for "GM"). */
export async function loadMessages(...added: string[]): Promise<void> {
  const names = wanted = [...new Set([...wanted, ...added])];
  const files = await Promise.all(names.map((name) => fetchFile(name, language.peek())));
  if (wanted.length > names.length) return loadMessages();
  const layers = [...files.map(({ core }) => core), ...files.map(({ game }) => game)];
  messages.value = new Map(layers.flatMap((texts) => Object.entries(texts ?? {})));
  document.documentElement.lang = language.peek();
}

/** If its words cannot be fetched, this throws and the language stays as it was. */
export async function chooseLanguage(code: string): Promise<void> {
  await Promise.all(wanted.map((name) => fetchFile(name, code)));
  language.value = code;
  return loadMessages();
}
