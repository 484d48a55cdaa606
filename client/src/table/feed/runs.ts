/** A squad's run of moves, folded into one card. */
import type { EventView } from "../../net/wire.gen.ts";
import type { Card } from "./cards.ts";
import type { Named } from "./wording.tsx";

export interface Run extends Card {
  squad?: readonly string[];
  /** The cards that it stands for, where they are several. */
  moves?: Card[];
}

export interface Reader {
  squadOf(id: string): readonly string[] | undefined;
  /** Undefined for an event that is not an attack's result. */
  landed(event: EventView): boolean | undefined;
  isHeading(event: EventView): boolean;
}

export interface Tally {
  /** The squad's target or, where the squad is not the attacker, whoever is. */
  who: Named;
  ours: boolean;
  landed: number;
  tried: number;
}

function actor({ facts }: EventView): Named | undefined {
  return (facts.who ?? undefined) as Named | undefined;
}

/** The squad of whoever begins the action, unless another makes its first attack. */
function squadBehind({ events }: Card, { squadOf, landed, isHeading }: Reader) {
  if (typeof events[0].action !== "number" || events.some(isHeading)) return undefined;
  const first = events.find((each) => landed(each) !== undefined) ?? events.find(actor);
  const [opener, attacker] = [events.find(actor), first].map((each) => each && actor(each)?.id);
  const squad = opener ? squadOf(opener) : undefined;
  return squad?.includes(attacker!) ? squad : undefined;
}

export function withRuns(cards: Card[], reader: Reader): Run[] {
  const runs: Run[] = [];
  for (const card of cards) {
    const [squad, last] = [squadBehind(card, reader), runs.at(-1)];
    if (squad && last?.squad === squad) {
      last.moves = [...last.moves ?? [{ id: last.id, events: last.events }], card];
      last.events = [...last.events, ...card.events];
    } else {
      runs.push({ ...card, squad });
    }
  }
  return runs;
}

export function tallies({ events, squad }: Run, landed: Reader["landed"]): Tally[] {
  const found = new Map<string, Tally>();
  for (const event of events) {
    const [hit, attacker] = [landed(event), actor(event)];
    if (hit === undefined || !attacker) continue;
    const ours = squad!.includes(attacker.id);
    const who = ours ? event.facts.target as Named : attacker;
    const key = `${ours} ${who.id}`;
    const tally = found.get(key) ?? { who, ours, landed: 0, tried: 0 };
    found.set(key, { ...tally, landed: tally.landed + +hit, tried: tally.tried + 1 });
  }
  return [...found.values()].sort((one, other) => +other.ours - +one.ours);
}
