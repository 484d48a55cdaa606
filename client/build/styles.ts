/** Joins the .css files into one stylesheet per scope and part. Those in ui/ come first. */
import * as esbuild from "esbuild";
import { readFileSync } from "node:fs";
import subsetFont from "subset-font";
import { BROWSERS, find, gameIds, partOf, scopeOf } from "./sources.ts";

const EVERY_LETTER = String.fromCharCode(...Array(0xd800).keys());

/** Hinting is two fifths of the display font, and does nothing at the size of a heading. */
const unhinted: esbuild.Plugin = {
  name: "unhinted",
  setup: (build) =>
    build.onLoad({ filter: /anton-.*\.woff2$/ }, async ({ path }) => {
      const options = { targetFormat: "woff2", noHinting: true };
      return {
        contents: await subsetFont(readFileSync(path), EVERY_LETTER, options),
        loader: "file",
      };
    }),
};

/** A game's sheet for a part begins with the core's, so that a part is one request. */
export function mergeStyles(): Map<string, string> {
  const sheets = new Map<string, string>();
  for (const path of new Set([...find("src/ui/**/*.css"), ...find("src/**/*.css")])) {
    const name = scopeOf(path) + partOf(path);
    sheets.set(name, `${sheets.get(name) ?? ""}@import "../${path}";\n`);
  }
  for (const [name, imports] of sheets) {
    const [scope, part] = name.split(".");
    if (part && gameIds.includes(scope)) {
      sheets.set(name, (sheets.get(`core.${part}`) ?? "") + imports);
    }
  }
  return sheets;
}

export function bundleStyles(name: string, contents: string) {
  return esbuild.build({
    stdin: { contents, loader: "css", resolveDir: "build" },
    bundle: true,
    minify: true,
    charset: "utf8",
    target: BROWSERS,
    legalComments: "none",
    outdir: "assets",
    entryNames: `${name}-[hash]`,
    loader: { ".woff2": "file", ".woff": "file", ".svg": "file" },
    plugins: [unhinted],
    write: false,
    metafile: true,
  });
}
