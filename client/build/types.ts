/** From schemas.py's output, writes requests.gen.ts, and a wire.gen.ts for the core and each game. */
import { compile, type JSONSchema } from "json-schema-to-typescript";
import { gameIds } from "./sources.ts";

/** Pydantic titles every field, and each title would become a type alias of its own. */
function dropTitles(key: string, value: unknown): unknown {
  return key === "title" && typeof value === "string" ? undefined : value;
}

async function writeTypes(path: string, schema: JSONSchema, more = ""): Promise<void> {
  const options = {
    additionalProperties: false,
    unreachableDefinitions: true,
    ignoreMinAndMaxItems: true,
    format: false,
  };
  const types = await compile({ type: "object", ...schema }, "Wire", options);
  await Deno.writeTextFile(path, types + more);
}

const input = JSON.parse(await new Response(Deno.stdin.readable).text(), dropTitles);
const answers: Record<string, string> = {};
for (const id of ["core", ...gameIds].filter((id) => id in input.scopes)) {
  const [schema, results] = input.scopes[id];
  const path = `${id === "core" ? "net" : `games/${id}`}/wire.gen.ts`;
  await writeTypes(`src/${path}`, schema);
  for (const [kind, name] of Object.entries<string>(results)) {
    const result = name in schema.$defs ? `import("../${path}").${name}` : "unknown";
    answers[kind] = kind in answers ? `${answers[kind]} & ${result}` : result;
  }
}
const rows = Object.entries(answers).map(([kind, result]) => `  ${kind}: ${result};\n`);
await writeTypes(
  "src/net/requests.gen.ts",
  input.requests,
  `export interface Answers {\n${rows.join("")}}\n`,
);
