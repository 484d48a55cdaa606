/** When each part of a fighter is seen to change: never before the last event that changes it. */
import type { FighterView } from "../../net/wire.gen.ts";
import type { Change } from "./beats.ts";
import type { Cue } from "./cues.ts";

type Details = Record<string, unknown>;

function shows(cue: Cue | undefined, id: string, field: string): boolean {
  return cue?.who.id === id && cue.shows !== "all" && !!cue.shows?.includes(field);
}

/** For each cue, its fighter as it is drawn from then on, if that differs. */
export function reveals({ before, after }: Change, cues: (Cue | undefined)[]) {
  const drawn = { ...before.fighters };
  return cues.map((cue, index): FighterView | undefined => {
    if (!cue?.shows && !cue?.adds) return undefined;
    const { id } = cue.who;
    if (!drawn[id] || !after.fighters[id]) return undefined;
    if (cue.shows === "all") return drawn[id] = after.fighters[id];
    const details = { ...drawn[id].details as Details };
    const final = after.fighters[id].details as Details;
    for (const field of cue.shows ?? []) {
      const again = cues.slice(index + 1).some((later) => shows(later, id, field));
      if (!again) details[field] = final[field];
    }
    if (cue.adds) {
      const [field, item] = cue.adds;
      const [now, then] = [details, final].map((each) => each[field] as string[]);
      if (then.includes(item) && !now.includes(item)) details[field] = [...now, item];
    }
    return drawn[id] = { ...drawn[id], details };
  });
}
