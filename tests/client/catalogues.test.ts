/// <reference lib="deno.unstable" />
import { deepStrictEqual as equal, ok, throws } from "node:assert";
import { dirname } from "node:path";
import { mergeCatalogues } from "../../client/build/catalogues.ts";
import { find } from "../../client/build/sources.ts";

function merge(files: Record<string, object>) {
  const [home, project] = [Deno.cwd(), Deno.makeTempDirSync()];
  for (const [name, messages] of Object.entries(files)) {
    Deno.mkdirSync(dirname(`${project}/${name}`), { recursive: true });
    Deno.writeTextFileSync(`${project}/${name}`, JSON.stringify(messages));
  }
  Deno.chdir(`${project}/client`);
  try {
    return Object.fromEntries(mergeCatalogues());
  } finally {
    Deno.chdir(home);
    Deno.removeSync(project, { recursive: true });
  }
}

/** The first argument of each call to `t` or `rich`, where it is written out. */
function keysNamedIn(path: string): string[] {
  const keys: string[] = [];
  const CallExpression = ({ callee, arguments: [key] }: Deno.lint.CallExpression) => {
    const translates = callee.type === "Identifier" && ["t", "rich"].includes(callee.name);
    if (translates && key.type === "Literal") keys.push(`${key.value}`);
  };
  const plugin = { name: "keys", rules: { collect: { create: () => ({ CallExpression }) } } };
  Deno.lint.runPlugin(plugin, path, Deno.readTextFileSync(path));
  return keys;
}

Deno.test("texts merge by game, language and laziness", () => {
  const merged = merge({
    "client/src/ui/text/a.en.json": { yes: "Yes" },
    "client/src/ui/text/a.es.json": { yes: "Sí" },
    "server/package/text/b.en.json": { no: "No" },
    "engine/package/games/darts/text/c.en.json": { yes: "Bullseye" },
    "client/src/games/darts/text/d.lazy.en.json": { board: "Board" },
  });
  equal(merged, {
    "core.en": { yes: "Yes", no: "No" },
    "core.es": { yes: "Sí" },
    "darts.en": { yes: "Bullseye" },
    "darts.lazy.en": { board: "Board" },
  });
});

Deno.test("a key written twice fails the build", () => {
  const files = {
    "client/src/text/a.en.json": { no: "No" },
    "server/text/b.lazy.en.json": { no: "Nay" },
  };
  const message = '"no" is in ../server/text/b.lazy.en.json and src/text/a.en.json';
  throws(() => merge(files), { message });
});

Deno.test("every key that the client names has a text", () => {
  const english = [...mergeCatalogues()].filter(([name]) => name.endsWith(".en"));
  const known = new Set(english.flatMap(([, texts]) => Object.keys(texts)));
  const named = new Set(find("src/**/*.{ts,tsx}").flatMap(keysNamedIn));
  ok(named.has("dock.go"));
  equal([...named.difference(known)], []);
});
