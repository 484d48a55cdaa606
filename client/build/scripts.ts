/** Bundles the scripts. What a table needs at once goes in a few files, and the rest by its use. */
import {
  type InputOptions,
  type OutputChunk,
  type OutputOptions,
  type Plugin,
  rolldown,
} from "rolldown";
import { BROWSERS, find, gameIds, scopeOf } from "./sources.ts";

const MAIN = "src/main.tsx";
/** Everyone, a seat, a spectator and a game each have one file: these and all that they import. */
const FIRST_LOAD: Record<string, string[]> = {
  main: [MAIN, "src/table/map/art/paint.tsx"],
  seat: ["src/table/layout/table-page.tsx"],
  show: [
    "src/broadcast/live/load-page.ts",
    "src/broadcast/live/after.tsx",
    "src/broadcast/crowd/meter.tsx",
  ],
  ...Object.fromEntries(gameIds.map((id) => [id, find(`src/games/${id}/{,broadcast/}index.ts`)])),
};

const GAME_IMPORT = /import\(`([./]+\/games)\/\$\{(\w+)\}\/([^`]+)`\)/g;

/** Turns import(`../games/${id}/index.ts`) into a choice among the games that have that file. */
const everyGame: Plugin = {
  name: "every-game",
  transform: {
    filter: { code: "/games/${" },
    handler: (code) =>
      code.replace(GAME_IMPORT, (_, folder, variable, file) => {
        const ids = find(`src/games/*/${file}`).map(scopeOf);
        const loaders = ids.map((id) => `"${id}": () => import("${folder}/${id}/${file}")`);
        return `({${loaders}})[${variable}]()`;
      }),
  },
};

export type Chunk = Pick<OutputChunk, "name" | "fileName" | "imports" | "moduleIds" | "code">;
type Define = Record<string, string>;

async function bundle(input: string, define: Define, output: OutputOptions) {
  const options: InputOptions = {
    input,
    preserveEntrySignatures: false,
    plugins: [everyGame],
    transform: {
      define,
      target: BROWSERS,
      jsx: { runtime: "automatic", importSource: "preact" },
    },
  };
  await using build = await rolldown(options);
  const made = await build.generate({ minify: true, comments: false, ...output });
  return made.output.filter((file) => file.type === "chunk").map((
    { name, fileName, imports, moduleIds, code },
  ) => ({ name, fileName, imports, moduleIds, code }));
}

/** A chunk, and all that must be fetched before it can run. */
function withImports(chunk: Chunk, chunks: Chunk[]): Chunk[] {
  const found = new Set([chunk]);
  for (const { imports } of found) {
    chunks.filter(({ fileName }) => imports.includes(fileName)).forEach((each) => found.add(each));
  }
  return [...found];
}

function modulesBehind(path: string, chunks: Chunk[]): string[] {
  const isIt = (id: string) => id.replaceAll("\\", "/").endsWith(`/${path}`);
  const chunk = chunks.find(({ moduleIds }) => moduleIds.some(isIt));
  if (!chunk) throw new Error(`build/scripts.ts names ${path}, which is not in the client`);
  return withImports(chunk, chunks).flatMap(({ moduleIds }) => moduleIds);
}

/** The file of each module in a first load. What two of them share is in "main". */
function firstLoadFiles(chunks: Chunk[]): Map<string, string> {
  const files = new Map<string, string>();
  for (const [name, paths] of Object.entries(FIRST_LOAD)) {
    for (const id of new Set(paths.flatMap((path) => modulesBehind(path, chunks)))) {
      files.set(id, files.has(id) ? "main" : name);
    }
  }
  return files;
}

/** Rolldown's few helpers hold no state, so a copy in each file saves a request. */
function withHelpers(chunks: Chunk[]): Chunk[] {
  const helpers = chunks.find(({ name }) => name === "rolldown-runtime");
  if (!helpers) return chunks;
  const body = helpers.code.replace(
    /export(\{.*\})/,
    (_, names) => `return${names.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1")}`,
  );
  const imported = new RegExp(`import(?:(\\{[^}]*\\})from)?"\\./${helpers.fileName}"`);
  const copy = (_: string, names = "{}") =>
    `const${names.replaceAll(" as ", ":")}=(()=>{${body}})()`;
  return chunks.filter((chunk) => chunk !== helpers).map((chunk) => ({
    ...chunk,
    code: chunk.code.replace(imported, copy),
  }));
}

/** Sends each dynamic import to src/ui/loading/chunks.ts, with the other files that it needs. */
function guarded(chunk: Chunk, chunks: Chunk[]): string {
  const loaded = withImports(chunk, chunks);
  return chunk.code.replace(/\bimport\(["`]\.\/([^"`]+)["`]\)/g, (_, name) => {
    const needed = withImports(chunks.find(({ fileName }) => fileName === name)!, chunks);
    const paths = needed.filter((each, index) => !index || !loaded.includes(each));
    return `importChunk(${paths.map(({ fileName }) => `"./${fileName}"`)})`;
  });
}

/** The first is the one that starts the page. A trial bundle finds what each part imports. */
export async function clientScripts(define: Define) {
  const files = firstLoadFiles(await bundle(MAIN, define, { minify: false }));
  const groups = [{
    debugName: "first load",
    name: (id: string) => files.get(id),
    includeDependenciesRecursively: false,
  }];
  const chunks = withHelpers(
    await bundle(MAIN, define, { entryFileNames: "[name]-[hash].js", codeSplitting: { groups } }),
  );
  return chunks.map((chunk) => ({ ...chunk, code: guarded(chunk, chunks) }));
}

/** A downloaded replay carries its player, so that is one piece. */
export async function replayScript(define: Define): Promise<Chunk> {
  const output = { entryFileNames: "replay-[hash].js", codeSplitting: false };
  return (await bundle("src/broadcast/file/main.tsx", define, output))[0];
}
