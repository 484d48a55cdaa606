/** Whether a question, or the wait for its answer, would tell how a roll came out. */
import type { EventView, View } from "../../net/wire.gen.ts";
import type { Change } from "./beats.ts";
import type { Named } from "./cues.ts";

export interface Thrown {
  roll: EventView;
  change: Change;
}

/** A prompt, or whoever is awaited. */
interface Question {
  id?: string;
  who?: string | null;
}

function standing({ fighters }: View): number {
  return Object.values(fighters).filter(({ fallen }) => !fallen).length;
}

/** One that was asked before the roll tells nothing. Nor does a bystander's, unless someone fell. */
export function givesAway({ roll, change }: Thrown, { id, who }: Question): boolean {
  const { before, after, events } = change;
  if (before.prompts.some((prompt) => prompt.id === id)) return false;
  if (!who || standing(before) !== standing(after)) return true;
  return events.filter(({ action }) => action === roll.action)
    .flatMap(({ facts }) => Object.values(facts).flat())
    .some((fact) => (fact as Named | null)?.id === who);
}
