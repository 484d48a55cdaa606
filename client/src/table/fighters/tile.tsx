import { type Fighter, game } from "../game.ts";
import { sideName } from "../translated-names.ts";
import { sideColour } from "../store.ts";
import { Portrait } from "./portrait.tsx";

interface Props {
  fighter: Fighter;
  /** By default, the fighter's side. */
  caption?: string;
  onClick: () => unknown;
}

/** A fighter as a big button. */
export function FighterTile({ fighter, caption, onClick }: Props) {
  const { Summary } = game.value;
  return (
    <button
      type="button"
      class="tile"
      style={{ "--side": sideColour(fighter.side) }}
      onClick={onClick}
    >
      <Portrait fighter={fighter} />
      <span class="display">{fighter.name}</span>
      {Summary && (
        <span class="muted">
          <Summary fighter={fighter} />
        </span>
      )}
      <b>{caption ?? sideName(fighter.side)}</b>
    </button>
  );
}
