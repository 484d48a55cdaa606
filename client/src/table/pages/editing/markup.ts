/** Writing Markdown for someone: what the editor's buttons and a file's import put in. */

export function stem(name: string): string {
  return name.replace(/\.[^.]*$/, "");
}

function escaped(words: string): string {
  return words.replace(/[\\[\]*_`<]/g, "\\$&");
}

export function linkMarkup(words: string, address: string): string {
  return `[${escaped(words)}](${address})`;
}

export function pictureMarkup(id: string, fileName: string): string {
  return `![${stem(fileName).replace(/[\\[\]`]/g, " ")}](picture:${id})`;
}

/** A text that opens with a heading is named by it. */
export function titled(text: string, otherwise: string): { title: string; text: string } {
  const [heading, title] = text.match(/^\s*# +(.{1,120})(?:\n+|$)/) ?? ["", otherwise];
  return { title, text: text.slice(heading.length) };
}

/** Points links and pictures that name one of these files, in any folder, at its new address. */
export function relinked(text: string, addresses: Map<string, string>): string {
  const spelled = [...addresses].flatMap(([name, to]) => [[name, to], [encodeURI(name), to]]);
  const known = new Map(spelled as [string, string][]);
  return text.replace(/\]\(<?([^()<>:\n]+)>?\)/g, (whole, path: string) => {
    const address = known.get(path.split("/").at(-1)!);
    return address ? `](${address})` : whole;
  });
}
