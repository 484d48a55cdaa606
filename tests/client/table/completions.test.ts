import { deepStrictEqual as equal } from "node:assert";
import { commandOf, completions } from "../../../client/src/table/chat/completions.ts";

const KNOWN = { gm: false, hearers: ["GM", "Ana María", 'Big "B"'], speakers: ["Old Wu"] };
const lines = (text: string, gm = false) =>
  completions(text, { ...KNOWN, gm }).map(({ line }) => line);

Deno.test("commands are found by any alias, and the GM's only by a GM", () => {
  equal([lines("/em"), lines("/em", true)], [["/me "], ["/me ", "/emas "]]);
  equal([lines("/gm"), lines("//"), lines("/x")], [["/gm ", "/gmroll "], [], []]);
  equal([commandOf("/GR d6", KNOWN), commandOf("/desc x", KNOWN)], ["gmroll", undefined]);
});

Deno.test("a name is found by any of its words, and completed as the server reads it", () => {
  equal([lines("/whisper mari"), lines("/w b")], [['/w "Ana María" '], ['/w [Big "B"] ']]);
  equal([lines("/as o", true), lines("/as o")], [['/as "Old Wu" '], []]);
  equal(lines("look, @an"), ["look, @Ana María "]);
});

Deno.test("a finished name or an address has nothing to complete", () => {
  equal(['/w "Ana María" ', "@Ana María ", "me@an"].flatMap((text) => lines(text)), []);
});
