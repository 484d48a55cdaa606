/** How the picture differs from the true state, while it runs behind. */
import type { EventView, View } from "../../net/wire.gen.ts";

/** The earlier values of whatever is yet to be shown changing. */
export interface Earlier extends Partial<Pick<View, "game" | "fight">> {
  fighters: View["fighters"];
  pieces: View["stage"]["pieces"];
}

export interface Lag extends Earlier {
  unplayed: ReadonlySet<EventView>;
}

function over<Parts extends object>(now: Parts, earlier: Parts): Parts {
  return Object.keys(earlier).length ? { ...now, ...earlier } : now;
}

/** Prompts, seats and settings are never behind, so the controls stay live. */
export function lagging(view: View, lag: Lag | undefined): View {
  if (!lag) return view;
  const pieces = over(view.stage.pieces, lag.pieces);
  return {
    ...view,
    game: lag.game ?? view.game,
    fight: lag.fight ?? view.fight,
    fighters: over(view.fighters, lag.fighters),
    stage: pieces === view.stage.pieces ? view.stage : { ...view.stage, pieces },
  };
}
