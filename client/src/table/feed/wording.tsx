/** Events are facts. These put them into the viewer's language. */
import { useComputed } from "@preact/signals";
import type { ComponentChild } from "preact";
import type { EventView, Label } from "../../net/wire.gen.ts";
import { list, rich, t } from "../../ui/text.ts";
import { CHAT } from "../chat/kinds.ts";
import { withCopiesCounted } from "../fighters/copies.ts";
import { game, type Wording } from "../game.ts";
import { say } from "../labels.ts";
import { fighterName, sideName } from "../translated-names.ts";
import { fight, fighters, sideColour, table } from "../store.ts";

export type Named = { id: string; name: string };

const UNSPOKEN = ["table.retracted", "table.replaced", "table.travels"];
const SIDES = ["side", "winner"];
const SPEECH = [...CHAT, "table.said", "table.read_aloud"];
const TONES: Record<string, Wording["tone"]> = {
  "table.billed": "heading",
  "table.at_stake": "plain",
  "table.belt_won": "big",
  "table.belt_defended": "big",
  "table.belt_saved": "plain",
};

/** Some of the table's own events read differently with and without a fact. */
function tableVariant({ kind, facts }: EventView): string {
  switch (kind) {
    case "table.chat":
      return facts.style ? `.${facts.style}` : "";
    case "table.edited":
      return `${facts.who ? "" : ".setting"}${"after" in facts ? "" : ".secret"}`;
    case "table.said":
      return facts.who ? "" : ".gm";
    case "table.undone":
    case "table.redone":
      return facts.new_dice ? ".new_dice" : facts.count ? ".several" : "";
    case "table.promoted":
      return facts.gm ? "" : ".back";
    case "table.mended":
      return `.${facts.how}`;
    default:
      return facts.all ? ".all" : "";
  }
}

/** Null for an event that is not spoken. */
export function wordingOf(event: EventView): Required<Wording> | null {
  const { kind, facts, seq, index = 0 } = event;
  const params = { variant: seq + index, ...facts };
  if (UNSPOKEN.includes(kind)) return null;
  if (kind.startsWith("table.")) {
    const tone = TONES[kind] ?? (SPEECH.includes(kind) ? "plain" : "quiet");
    const { speaker } = facts as { speaker?: { name: string } };
    const voiced = speaker && { name: isNamed(speaker) ? speaker : speaker.name };
    const names = (facts.all as Named[] | undefined)?.map(({ name }) => fighterName(name));
    const all = names && withCopiesCounted(names);
    const key = `event.${kind}${tableVariant(event)}`;
    return { key, params: { ...params, ...voiced, all }, tone };
  }
  const own = game.value.word?.(event);
  if (own === null) return null;
  const id = table.value.game;
  const key = own?.key ?? `${id}.event.${kind.replace(`${id}.`, "")}`;
  return { key, params: { ...params, ...own?.params }, tone: own?.tone ?? "plain" };
}

export function isNamed(fact: unknown): fact is Named {
  return typeof fact === "object" && fact !== null && "id" in fact && "name" in fact;
}

function plain(fact: unknown): string | number {
  if (typeof fact === "string" || typeof fact === "number") return fact;
  if (typeof fact === "boolean") return t(fact ? "feed.on" : "feed.off");
  if (Array.isArray(fact)) return list(fact.map((each) => String(plain(each))));
  if (isNamed(fact)) return fighterName(fact.name);
  return fact && typeof fact === "object" && "code" in fact ? say(fact as Label) : "";
}

/** Only the facts that a sentence uses are worded, so the rest need no text. */
function worded<Word>(params: Record<string, unknown>, word: (fact: unknown) => Word) {
  const get = (_: unknown, name: string) => {
    const fact = params[name];
    return word(SIDES.includes(name) && typeof fact === "string" ? sideName(fact) : fact);
  };
  return new Proxy<Record<string, Word>>({}, { get });
}

export function inWords({ key, params }: Required<Wording>): string {
  return t(key, worded(params, plain));
}

export function plainWords(event: EventView): string {
  const wording = wordingOf(event);
  return wording ? inWords(wording) : "";
}

export function Name({ id, name }: Named) {
  const side =
    useComputed(() =>
      (fighters.value[id] ?? fight.value.result?.entrants.find((each) => each.id === id))?.side
    ).value;
  return <bdi class="name" style={{ color: side && sideColour(side) }}>{fighterName(name)}</bdi>;
}

/** The sentence, with fighters' names in their sides' colours. */
export function richWords({ key, params }: Required<Wording>): ComponentChild[] {
  const word = (fact: unknown) => isNamed(fact) ? <Name key={fact.id} {...fact} /> : plain(fact);
  return rich(key, worded(params, word));
}
