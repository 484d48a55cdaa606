/** Builds the client into the server's static/ folder. */
import * as esbuild from "esbuild";
import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { basename, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { catalogueFiles, mergeCatalogues } from "./catalogues.ts";
import { licenceNotices } from "./licences.ts";
import { type Chunk, clientScripts, replayScript } from "./scripts.ts";
import { gameIds } from "./sources.ts";
import { bundleStyles, mergeStyles } from "./styles.ts";

const STATIC = "../server/turnbuckle_server/static";

const files = new Map<string, string | Uint8Array>();
/** The URL of each catalogue and stylesheet by its plain name, such as "core.en.json". */
const assets: Record<string, string> = {};
const inputs: string[] = [];

function addAsset(name: string, content: string): void {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
  assets[name] = `assets/${name.replace(/\.\w+$/, `-${hash}$&`)}`;
  files.set(assets[name], content);
}

async function addStyles(): Promise<void> {
  for (const [name, contents] of mergeStyles()) {
    const { outputFiles, metafile } = await bundleStyles(name, contents);
    for (const file of outputFiles) files.set(`assets/${basename(file.path)}`, file.contents);
    inputs.push(...Object.keys(metafile.inputs));
    assets[`${name}.css`] = Object.keys(metafile.outputs).find((path) => path.endsWith(".css"))!;
  }
}

function addScript(script: Chunk): string {
  files.set(`assets/${script.fileName}`, script.code);
  inputs.push(...script.moduleIds.map((id) => relative(".", id).replaceAll("\\", "/")));
  return `assets/${script.fileName}`;
}

function constants(): Record<string, string> {
  return { BUILD: JSON.stringify({ assets, games: gameIds }) };
}

function writeFiles(): void {
  rmSync(STATIC, { recursive: true, force: true });
  Deno.mkdirSync(`${STATIC}/assets`, { recursive: true });
  for (const [path, content] of files) {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    Deno.writeFileSync(`${STATIC}/${path}`, bytes);
    if (/\.woff2?$/.test(path)) continue;
    Deno.writeFileSync(`${STATIC}/${path}.gz`, gzipSync(bytes, { level: 9 }));
  }
}

for (const [name, messages] of catalogueFiles(mergeCatalogues())) {
  addAsset(`${name}.json`, JSON.stringify(messages));
}
assets["icon.svg"] = `data:image/svg+xml,${
  encodeURIComponent(Deno.readTextFileSync("src/icon.svg"))
}`;
await addStyles();
assets["replay.js"] = addScript(await replayScript(constants()));
const [main] = (await clientScripts(constants())).map(addScript);
const head = [
  `<link rel="icon" href="${assets["icon.svg"]}">`,
  `<link rel="stylesheet" href="${assets["core.css"]}">`,
  `<script type="module" src="${main}"></script>`,
];
if (Deno.env.has("RELOAD_ON_REBUILD")) {
  files.set("assets/reload.js", Deno.readTextFileSync("build/reload.js"));
  head.push(`<script type="module" src="assets/reload.js?${Date.now()}"></script>`);
}
files.set(
  "index.html",
  Deno.readTextFileSync("src/index.html").replace("<!-- assets -->", head.join("")),
);
files.set("assets/licences.txt", licenceNotices(inputs));
writeFiles();
await esbuild.stop();
