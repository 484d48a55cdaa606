import { deepStrictEqual as equal } from "node:assert";
import { linkMarkup, relinked, titled } from "../../../client/src/table/pages/editing/markup.ts";
import { readText } from "../../../client/src/table/pages/editing/text-file.ts";

const read = (...parts: BlobPart[]) => readText(new Blob(parts), 8);

Deno.test("a text file is read as UTF-8, or refused with the cause", async () => {
  equal(await read("\ufeffñ\r\n信\r😀😀😀"), { text: "ñ\n信\n😀😀😀" });
  equal(await read(new Uint8Array([0xf1, 0x61])), { problem: "pages.file.not_text" });
  equal(await read("a\0b\0"), { problem: "pages.file.not_text" });
  equal(await read("123456789"), { problem: "pages.file.too_long" });
});

Deno.test("only a heading at the very start names the page", () => {
  equal(titled("\n# Inn\n\nWarm.", "file"), { title: "Inn", text: "Warm." });
  equal(titled("Warm.\n# Inn", "file"), { title: "file", text: "Warm.\n# Inn" });
});

Deno.test("links follow the files that came with them, and no others", () => {
  const addresses = new Map([["old inn.md", "page:a"]]);
  const kept = "[c](https://example.org/old%20inn.md) [d](cellar.md)";
  equal(
    relinked(`[a](../old%20inn.md) [b](<old inn.md>) ${kept}`, addresses),
    `[a](page:a) [b](page:a) ${kept}`,
  );
});

Deno.test("a title cannot break its link", () => {
  equal(linkMarkup("a] *b*", "page:a"), String.raw`[a\] \*b\*](page:a)`);
});
