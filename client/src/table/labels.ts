import type { Label } from "../net/wire.gen.ts";
import { has, t } from "../ui/text.ts";
import { fighterName, sideName, translatedName } from "./translated-names.ts";

/** A label's text is a bare string, so only its parameter's name says what it may be. */
const NAMES: Record<string, (stored: string) => string> = {
  who: fighterName,
  target: fighterName,
  side: sideName,
  text: (stored) => translatedName("label", stored),
};

function worded(name: string, value: string | number | Label): string | number {
  if (typeof value === "object") return say(value);
  return typeof value === "string" && name in NAMES ? NAMES[name](value) : value;
}

/** An engine label in the viewer's language. */
export function say({ code, params }: Label): string {
  const words = Object.entries(params ?? {}).map(([name, value]) => [name, worded(name, value)]);
  return t(code, Object.fromEntries(words));
}

/** The text `<code>.help`, which explains an option, field, choice or tool, if there is one. */
export function help(label: Label): string | undefined {
  const code = `${label.code}.help`;
  return has(code) ? say({ ...label, code }) : undefined;
}
