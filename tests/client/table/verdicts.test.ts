import { deepStrictEqual as equal } from "node:assert";
import type { Result } from "../../../client/src/net/wire.gen.ts";
import { verdicts } from "../../../client/src/table/careers/verdicts.ts";

function losers(winners: string[], free_for_all: boolean): string[] {
  const entrants = [["ana", "Blue"], ["bo", "Blue"], ["cy", "Red"]]
    .map(([id, side]) => ({ id, side }));
  const result = { entrants, winners, free_for_all } as unknown as Result;
  return verdicts(result).losers.map(({ id }) => id);
}

Deno.test("a winner has beaten a partner only in a free-for-all", () => {
  equal(losers(["ana"], false), ["cy"]);
  equal(losers(["ana"], true), ["bo", "cy"]);
  equal(losers([], false), ["ana", "bo", "cy"]);
});
