/** Builds the client into the server's static/ folder. */
import * as esbuild from "esbuild";
import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { mergeCatalogues } from "./catalogues.ts";
import { licenceNotices } from "./licences.ts";
import { gameIds } from "./sources.ts";
import { mergeStyles } from "./styles.ts";

const STATIC = "../server/turnbuckle_server/static";

const files = new Map<string, string | Uint8Array>();
/** The URL of each catalogue and stylesheet by its plain name, such as "core.en.json". */
const assets: Record<string, string> = {};
const inputs: string[] = [];

async function bundle(options: esbuild.BuildOptions): Promise<esbuild.Metafile["outputs"]> {
  const { outputFiles, metafile } = await esbuild.build({
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["chrome123", "firefox125", "safari17.5"],
    legalComments: "none",
    outdir: "assets",
    entryNames: "[name]-[hash]",
    loader: { ".woff2": "file", ".woff": "file", ".svg": "file" },
    ...options,
    write: false,
    metafile: true,
  });
  for (const file of outputFiles) files.set(`assets/${basename(file.path)}`, file.contents);
  inputs.push(...Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs)));
  return metafile.outputs;
}

function addAsset(name: string, content: string): void {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
  assets[name] = `assets/${name.replace(/\.\w+$/, `-${hash}$&`)}`;
  files.set(assets[name], content);
}

async function addStyles(): Promise<void> {
  for (const [name, contents] of mergeStyles()) {
    const stdin = { contents, loader: "css", resolveDir: "build" } as const;
    const outputs = await bundle({ stdin, entryNames: `${name}-[hash]` });
    assets[`${name}.css`] = Object.keys(outputs).find((path) => path.endsWith(".css"))!;
  }
}

function script(entry: string, splitting: boolean) {
  return bundle({
    entryPoints: [entry],
    format: "esm",
    splitting,
    jsx: "automatic",
    jsxImportSource: "preact",
    define: { BUILD: JSON.stringify({ assets, games: gameIds }) },
  });
}

/** A downloaded replay carries its player, so that is one piece. */
async function addReplayPlayer(): Promise<void> {
  [assets["replay.js"]] = Object.keys(await script("src/broadcast/file/main.tsx", false));
}

/** See src/ui/loading/chunks.ts. */
function guardImports(path: string): void {
  const code = new TextDecoder().decode(files.get(path) as Uint8Array);
  files.set(path, code.replaceAll('import("./', 'importChunk("./'));
}

/** Returns the tags that start the client, with its static imports fetched side by side. */
async function addScripts(): Promise<string> {
  const outputs = await script("src/main.tsx", true);
  Object.keys(outputs).filter((path) => path.endsWith(".js")).forEach(guardImports);
  const main = Object.keys(outputs).find((path) => outputs[path].entryPoint === "src/main.tsx")!;
  const preloads = outputs[main].imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="${path}">`);
  return `<script type="module" src="${main}"></script>${preloads.join("")}`;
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

for (const [name, messages] of mergeCatalogues()) {
  addAsset(`${name}.json`, JSON.stringify(messages));
}
addAsset("icon.svg", Deno.readTextFileSync("src/icon.svg"));
await addStyles();
await addReplayPlayer();
const head = [
  `<link rel="icon" href="${assets["icon.svg"]}">`,
  `<link rel="stylesheet" href="${assets["core.css"]}">`,
  await addScripts(),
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
