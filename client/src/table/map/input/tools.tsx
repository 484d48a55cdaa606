/** The tools that every player has. */
import { t } from "../../../ui/text.ts";
import type { Gesture, MapController, Press, Tool } from "../controller.ts";
import { startDrag } from "./dragging.ts";
import { anchor, distance, type Piece, type Point } from "../geometry.ts";

/** Drags what may be moved; a tap picks a target, or selects for the GM. */
export function moveTool(map: MapController, { at, piece, adding }: Press): Gesture {
  const tap = () => choose(map, piece, adding);
  return piece && map.mayMove(piece) ? { ...startDrag(map, piece, at), tap } : { tap };
}

export function choose(map: MapController, piece: Piece | undefined, adding = false): void {
  const { targeting } = map.props;
  const selection = adding ? map.selection.peek() : [];
  const aimed = piece?.kind === "token" && targeting?.choices.includes(piece.fighter) &&
    targeting.chosen !== piece.fighter;
  if (aimed && !adding && !map.editing.peek()) {
    targeting!.choose(piece.fighter);
    map.selection.value = [];
  } else if (!piece || !map.gm || !(map.mayMove(piece) || piece.hidden)) {
    map.selection.value = selection;
  } else {
    const others = selection.filter((id) => id !== piece.id);
    map.selection.value = others.length < selection.length ? others : [...others, piece.id];
  }
}

export function sendPing(map: MapController, [x, y]: Point): void {
  const ping = { kind: "ping", scene: map.scene.id, x, y } as const;
  map.props.link!.signal(ping);
  map.showPing(ping);
}

export const ping: Tool = (map, { at }) => ({ tap: () => sendPing(map, at) });

/** The measure stays up until the next one, since a finger hides it while it is taken. */
export const ruler: Tool = (map, { at, piece }) => {
  const from = piece?.kind === "token" ? anchor(piece) : map.settled(at);
  return {
    move: (to) => map.sketch.value = <Measure from={from} to={map.settled(to)} />,
    tap: () => map.sketch.value = null,
  };
};

export function feet(length: number): string {
  return t("map.feet", { feet: Math.round(length) });
}

export function Measure({ from, to }: { from: Point; to: Point }) {
  return (
    <g class="map-measure" role="status">
      <path class="halo" d={`M${from}L${to}`} />
      <path d={`M${from}L${to}`} />
      <text x={(from[0] + to[0]) / 2} y={(from[1] + to[1]) / 2} dy="-0.7em">
        {feet(distance(from, to))}
      </text>
    </g>
  );
}
