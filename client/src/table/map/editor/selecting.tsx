/** Selecting, resizing and acting on what is selected. */
import { confirmThen } from "../../../ui/dialog.tsx";
import { list, t } from "../../../ui/text.ts";
import { privateScene } from "../../open-scene.ts";
import { ownerOf } from "../../store.ts";
import type { Gesture, MapController, Tool } from "../controller.ts";
import {
  around,
  boundsOf,
  distance,
  encloses,
  type Piece,
  type Point,
  rectangle,
} from "../geometry.ts";
import { choose, moveTool } from "../input/tools.tsx";
import { boxBetween } from "./drawing.tsx";

const HANDLE_PIXELS = 14;

/** A drag selects all that it encloses, and a tap adds or drops one piece. */
export const lasso: Tool = (map, { at, piece, adding }) => {
  const kept = adding ? map.selection.peek() : [];
  if (piece && !adding && map.selection.peek().includes(piece.id)) {
    return { ...moveTool(map, { at, piece, adding }), tap: () => choose(map, piece, true) };
  }
  return {
    move: (to) => map.sketch.value = <rect class="map-selected" {...rectangle(around([at, to]))} />,
    drop(to) {
      const caught = map.pieces.filter((each) => encloses(around([at, to], 1), boundsOf(each)));
      map.selection.value = [...new Set([...kept, ...caught.map(({ id }) => id)])];
    },
    tap: () => choose(map, piece, piece !== undefined),
    close: () => map.sketch.value = null,
  };
};

/** While editing, a selected box's corner resizes it, and Shift drags a lasso. */
export const editTool: Tool = (map, press) => {
  if (press.adding) return lasso(map, press);
  const [box, ...others] = map.selected;
  const corners = box && "width" in box && !others.length ? cornersOf(box) : [];
  const reach = Math.min(HANDLE_PIXELS / map.zoom.peek(), 0.9);
  const held = corners.findIndex((corner) => distance(corner, press.at) < reach);
  return held < 0 ? moveTool(map, press) : resize(map, box, corners[(held + 2) % 4]);
};

function cornersOf(piece: Piece): Point[] {
  const [left, top, right, bottom] = boundsOf(piece);
  return [[left, top], [right, top], [right, bottom], [left, bottom]];
}

function resize(map: MapController, piece: Piece, fixed: Point): Gesture {
  return {
    move(to) {
      map.sketch.value = (
        <rect class="map-selected" {...rectangle(around([fixed, map.settled(to)]))} />
      );
    },
    drop(at) {
      const box = boxBetween(fixed, map.settled(at));
      if (box) map.send({ kind: "set_pieces", pieces: [piece.id], ...box });
    },
    close: () => map.sketch.value = null,
  };
}

const selectedIds = (map: MapController) => map.selected.map(({ id }) => id);

export function toggleHidden(map: MapController): void {
  const hidden = !map.selected.some(({ hidden }) => hidden);
  map.send({ kind: "set_pieces", pieces: selectedIds(map), hidden });
}

/** Those whom deleting the selection would cost more than a token. */
function missed({ selected, props: { view } }: MapController): string[] {
  const fighters = selected.flatMap((each) =>
    each.kind === "token" ? view.fighters[each.fighter] : []
  );
  return fighters.filter(({ id, offstage }) => privateScene.value ? !offstage : ownerOf(id))
    .map(({ name }) => name);
}

export function remove(map: MapController): void {
  const names = missed(map);
  const act = () => map.send({ kind: "remove_pieces", pieces: selectedIds(map) });
  map.focus(".map-viewport");
  if (!names.length) return void act();
  const warning = privateScene.value ? "map.edit.stays_behind" : "map.edit.leaves_table";
  confirmThen(t(warning, { names: list(names) }), t("map.edit.delete"), act);
}

export async function duplicate(map: MapController): Promise<void> {
  const known = map.props.view.stage.pieces;
  if (!await map.send({ kind: "duplicate_pieces", pieces: selectedIds(map) })) return;
  map.selection.value = map.pieces.map(({ id }) => id).filter((id) => !(id in known));
}

export function shortcut(map: MapController, event: KeyboardEvent): void {
  const command = event.ctrlKey || event.metaKey;
  const some = map.selected.length > 0;
  if (!(event.target as Element).closest(".map-viewport")) return;
  if (command && event.key === "a" && map.editing.peek()) {
    map.selection.value = map.pieces.map(({ id }) => id);
  } else if (some && command && event.key === "d") duplicate(map);
  else if (some && !command && event.key === "h") toggleHidden(map);
  else if (some && ["Delete", "Backspace"].includes(event.key)) remove(map);
  else return;
  event.preventDefault();
  event.stopPropagation();
}
