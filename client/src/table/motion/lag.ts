/** How the picture differs from the true state, while it runs behind. */
import type { EventView, View } from "../../net/wire.gen.ts";

/** The earlier values of whatever is yet to be shown changing. */
export interface Earlier extends Partial<Pick<View, "game" | "fight" | "belts" | "awaiting">> {
  fighters: View["fighters"];
  pieces: View["stage"]["pieces"];
}

export interface Lag {
  earlier: Earlier;
  unplayed: EventView[];
}

function over<Parts extends object>(now: Parts, earlier: Parts): Parts {
  return Object.keys(earlier).length ? { ...now, ...earlier } : now;
}

/** Prompts, seats and settings are never behind, so the controls stay live. */
export function lagging(view: View, earlier: Earlier | undefined): View {
  if (!earlier) return view;
  const pieces = over(view.stage.pieces, earlier.pieces);
  return {
    ...view,
    game: earlier.game ?? view.game,
    fight: earlier.fight ?? view.fight,
    belts: earlier.belts ?? view.belts,
    awaiting: earlier.awaiting ?? view.awaiting,
    fighters: over(view.fighters, earlier.fighters),
    stage: pieces === view.stage.pieces ? view.stage : { ...view.stage, pieces },
  };
}
