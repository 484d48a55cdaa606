/** What could come next in a half-typed line. */
import { folded } from "../../ui/input/folded.ts";

export interface Completion {
  /** What the list shows. */
  label: string;
  /** The command that it stands for, if it is no name. */
  command?: string;
  /** The whole line once it is chosen. */
  line: string;
}

export interface Known {
  gm: boolean;
  hearers: string[];
  speakers: string[];
}

const MOST_NAMES = 8;
const FOR_ALL = [
  ["roll", "r"],
  ["gmroll", "gmr", "gr"],
  ["w", "whisper"],
  ["gm"],
  ["reply"],
  ["me", "em", "emote"],
  ["ic"],
  ["ooc"],
];
const FOR_GM = [["as"], ["emas"], ["desc"]];

function named(names: string[], start: string, line: (name: string) => string): Completion[] {
  return [...new Set(names)].filter((name) => ` ${folded(name)}`.includes(` ${folded(start)}`))
    .slice(0, MOST_NAMES).map((name) => ({ label: name, line: line(name) }));
}

function quoted(name: string): string {
  return name.includes('"') ? `[${name}]` : `"${name}"`;
}

function commands({ gm }: Known): string[][] {
  return gm ? [...FOR_ALL, ...FOR_GM] : FOR_ALL;
}

/** The command that the line starts with, under its main name. */
export function commandOf(text: string, known: Known): string | undefined {
  const word = /^[/／](\w+)\s/.exec(text)?.[1].toLowerCase() ?? "";
  return commands(known).find((aliases) => aliases.includes(word))?.[0];
}

export function completions(text: string, known: Known): Completion[] {
  const begun = /^[/／](\w*)$/.exec(text)?.[1].toLowerCase();
  if (begun !== undefined) {
    return commands(known).filter((aliases) => aliases.some((each) => each.startsWith(begun)))
      .sort((one, other) => +other.includes(begun) - +one.includes(begun))
      .map(([command]) => ({ label: `/${command}`, command, line: `/${command} ` }));
  }
  const [, before, mention] = /^((?:.*\s)?@)([^@\n]*)$/s.exec(text) ?? [];
  if (before) return named(known.hearers, mention, (name) => `${before}${name} `);
  const command = commandOf(text, known) ?? "";
  const names = { w: known.hearers, as: known.speakers, emas: known.speakers }[command] ?? [];
  const start = text.replace(/^\S+\s+["[]?/, "");
  return named(names, start, (name) => `/${command} ${quoted(name)} `);
}
