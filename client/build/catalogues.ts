/** Merges every text/<topic>[.<part>].<language>.json into one catalogue per scope, part and language. */
import { extname } from "node:path";
import { find, partOf, scopeOf } from "./sources.ts";

const FOLDERS = ["src", "../engine", "../server"];

function catalogueOf(path: string): string {
  const stem = path.replace(/\.json$/, "");
  return `${scopeOf(path)}${partOf(stem)}${extname(stem)}`;
}

function readEntries(path: string): [string, unknown][] {
  try {
    return Object.entries(JSON.parse(Deno.readTextFileSync(path)));
  } catch (cause) {
    throw new Error(`${path} is not valid JSON`, { cause });
  }
}

export function mergeCatalogues(): Map<string, object> {
  const catalogues = new Map<string, object>();
  const origins = new Map<string, string>();
  for (const path of find(...FOLDERS.map((folder) => `${folder}/**/text/*.*.json`))) {
    const name = catalogueOf(path);
    const entries = readEntries(path);
    for (const [key] of entries) {
      const place = `${name.replace(partOf(name), "")} ${key}`;
      if (origins.has(place)) throw new Error(`"${key}" is in ${origins.get(place)} and ${path}`);
      origins.set(place, path);
    }
    catalogues.set(name, { ...catalogues.get(name), ...Object.fromEntries(entries) });
  }
  return catalogues;
}

/** A game's file also holds the core's texts of that part, so that a part is one request. */
export function catalogueFiles(catalogues: Map<string, object>): [string, object][] {
  const languages = new Set([...catalogues.keys()].map(extname));
  const stems = new Set([...catalogues.keys()].map((name) => name.replace(/\.[^.]+$/, "")));
  return [...stems].flatMap((stem) =>
    [...languages].map((language): [string, object] => {
      const texts = (name: string) =>
        catalogues.get(name + language) ?? catalogues.get(`${name}.en`);
      const core = stem.replace(/^[^.]+/, "core");
      return [stem + language, { core: texts(core), game: stem === core ? {} : texts(stem) }];
    })
  );
}
