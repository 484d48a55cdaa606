import type { EventView } from "../../../net/wire.gen.ts";
import type { Wording } from "../../../table/game.ts";

const PREFIX = "luchador.career.";
const UNNAMED = ["plain", "contest"];
const TONES: Record<string, Wording["tone"]> = {
  night_ends: "heading",
  time_passes: "heading",
  debut: "big",
  mask_lost: "big",
  alias_revealed: "big",
  alias_lost: "big",
  signature_bought: "big",
  called: "quiet",
  generated: "quiet",
  restyled: "quiet",
  healed: "quiet",
};

function form(kind: string, facts: EventView["facts"]): string {
  if (kind === "time_passes") return facts.days ? facts.hours ? ".both" : ".days" : ".hours";
  if (kind === "healed") return facts.injury ? facts.vitality ? ".both" : ".injury" : ".vitality";
  if (kind !== "called") return "";
  return `${facts.against ? ".opposed" : ""}${facts.note ? ".noted" : ""}`;
}

/** Undefined for an event that is not the campaign's. */
export function word({ kind, facts }: EventView): Wording | undefined {
  if (!kind.startsWith(PREFIX)) return undefined;
  const name = kind.slice(PREFIX.length);
  const check = { code: `luchador.check.${facts.check ?? facts.stat}` };
  const task = { code: `luchador.task.${facts.task}` };
  const named = name === "called" && !UNNAMED.includes(facts.task as string);
  const params = {
    count: facts.points ?? facts.feet ?? (facts.days || facts.hours),
    style: { code: `luchador.style.${facts.style}` },
    check: named ? { code: "luchador.called.task", params: { task, check } } : check,
    rank: { code: `luchador.rank.${facts.rank}` },
  };
  return { key: kind + form(name, facts), params, tone: TONES[name] };
}
