/** Dragging pieces: relayed to the others as it happens, and committed on the drop. */
import type { Gesture, MapController, MapSignal } from "../controller.ts";
import { anchor, distance, minus, type Piece, plus, type Point, rounded } from "../geometry.ts";

const RELAY_MS = 50;
/** A drag that has gone quiet for this long was dropped or given up. */
const SILENCE_MS = 500;

/** Drags `piece`, which was grabbed at `from`, with the rest of its selection. */
export function startDrag(map: MapController, piece: Piece, from: Point): Gesture {
  const moving = map.selection.peek().includes(piece.id) ? map.selected : [piece];
  const ids = moving.map(({ id }) => id);
  const placeAt = (to: Point) => rounded(map.settled(plus(anchor(piece), minus(to, from))));
  let place = anchor(piece);
  let relay: ReturnType<typeof setInterval> | undefined;
  let committed: Promise<unknown> = Promise.resolve();
  const tell = () =>
    map.props.link!.signal({ kind: "drag", piece: piece.id, x: place[0], y: place[1] });
  return {
    move(to) {
      place = placeAt(to);
      const shift = minus(place, anchor(piece));
      map.drag(moving.map((each) => [each.id, plus(anchor(each), shift)]));
      relay ??= setInterval(tell, RELAY_MS);
    },
    drop(at) {
      place = placeAt(at);
      if (!distance(place, anchor(piece))) return;
      const [[x, y], [dx, dy]] = [place, minus(place, anchor(piece))];
      committed = moving.length === 1 && piece.kind === "token"
        ? map.send({ kind: "move_token", piece: piece.id, x, y })
        : map.send({ kind: "move_pieces", pieces: ids, dx, dy });
    },
    close() {
      clearInterval(relay);
      committed.then(() => map.endDrag(ids));
    },
  };
}

/** Shows other people's drags and pings. Returns the way to stop. */
export function hearSignals(map: MapController): (() => void) | undefined {
  const silences = new Map<string, ReturnType<typeof setTimeout>>();
  return map.props.link?.onSignal((signal: MapSignal) => {
    const { kind, piece, x, y } = signal;
    if (kind === "ping" || !piece) return map.showPing(signal);
    map.drag([[piece, [x, y]]]);
    clearTimeout(silences.get(piece));
    silences.set(piece, setTimeout(() => map.endDrag([piece]), SILENCE_MS));
  });
}
