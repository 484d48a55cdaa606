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

const fetchJson = loadOnce<Catalogue>(async (url) => {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`No ${url}`);
  return response.json();
});
let scopes = ["core"];

export function fetchCatalogue(scope: string, code = language.peek()): Promise<Catalogue> {
  const url = assets[`${scope}.${code}.json`] ?? assets[`${scope}.en.json`];
  return url ? fetchJson(url) : Promise.resolve({});
}

/** Later scopes win, so a game can reword the core ("Overlord" for "GM"). */
export async function loadMessages(wanted: string[]): Promise<void> {
  scopes = wanted;
  const catalogues = await Promise.all(wanted.map((scope) => fetchCatalogue(scope)));
  if (scopes !== wanted) return loadMessages(scopes);
  messages.value = new Map(catalogues.flatMap(Object.entries<Entry>));
  document.documentElement.lang = language.peek();
}

export function currentScopes(): string[] {
  return scopes;
}

/** If its words cannot be fetched, this throws and the language stays as it was. */
export async function chooseLanguage(code: string): Promise<void> {
  await Promise.all(scopes.map((scope) => fetchCatalogue(scope, code)));
  language.value = code;
  return loadMessages(scopes);
}
