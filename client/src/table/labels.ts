import type { Label } from "../net/wire.gen.ts";
import { has, t } from "../ui/text.ts";
import { fighterName, sideName, translatedName } from "./translated-names.ts";

type Params = NonNullable<Label["params"]>;

/** A label's text is a bare string, so only its parameter's name says what it may be. */
const NAMES: Record<string, (stored: string, params: Params) => string> = {
  who: fighterName,
  target: fighterName,
  side: sideName,
  text: (stored, { origin = "label" }) => translatedName(`${origin}`, stored),
};

function worded(name: string, value: Params[string], params: Params): string | number {
  if (typeof value === "object") return say(value);
  return typeof value === "string" && name in NAMES ? NAMES[name](value, params) : value;
}

/** An engine label in the viewer's language. */
export function say(label: Label): string {
  const params = label.params ?? {};
  const words = Object.entries(params).map(([name, value]) => [name, worded(name, value, params)]);
  return t(label.code, Object.fromEntries(words));
}

/** The text `<code>.help`, which explains an option, field, choice or tool, if there is one. */
export function help(label: Label): string | undefined {
  const code = `${label.code}.help`;
  return has(code) ? say({ ...label, code }) : undefined;
}
