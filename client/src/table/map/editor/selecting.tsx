/** Selecting, resizing and acting on what is selected. */
import { confirmThen } from "../../../ui/dialog.tsx";
import { list, t } from "../../../ui/text.ts";
import { privateScene } from "../../open-scene.ts";
import { ownerOf } from "../../store.ts";
import type { Board, Gesture, Tool } from "../board.ts";
import {
  around,
  boundsOf,
  distance,
  encloses,
  type Piece,
  type Point,
  rectangle,
} from "../geometry.ts";
import { choose, hand } from "../tools.tsx";
import { boxBetween } from "./drawing.tsx";

const HANDLE_PIXELS = 14;

/** A drag selects all that it encloses, and a tap adds or drops one piece. */
export const lasso: Tool = (board, { at, piece, adding }) => {
  const kept = adding ? board.selection.peek() : [];
  if (piece && !adding && board.selection.peek().includes(piece.id)) {
    return { ...hand(board, { at, piece, adding }), tap: () => choose(board, piece, true) };
  }
  return {
    move: (to) =>
      board.sketch.value = <rect class="map-selected" {...rectangle(around([at, to]))} />,
    drop(to) {
      const caught = board.pieces.filter((each) => encloses(around([at, to], 1), boundsOf(each)));
      board.selection.value = [...new Set([...kept, ...caught.map(({ id }) => id)])];
    },
    tap: () => choose(board, piece, piece !== undefined),
    close: () => board.sketch.value = null,
  };
};

/** While editing, a selected box's corner resizes it, and Shift drags a lasso. */
export const editingHand: Tool = (board, press) => {
  if (press.adding) return lasso(board, press);
  const [box, ...others] = board.selected;
  const corners = box && "width" in box && !others.length ? cornersOf(box) : [];
  const reach = Math.min(HANDLE_PIXELS / board.zoom.peek(), 0.9);
  const held = corners.findIndex((corner) => distance(corner, press.at) < reach);
  return held < 0 ? hand(board, press) : resize(board, box, corners[(held + 2) % 4]);
};

function cornersOf(piece: Piece): Point[] {
  const [left, top, right, bottom] = boundsOf(piece);
  return [[left, top], [right, top], [right, bottom], [left, bottom]];
}

function resize(board: Board, piece: Piece, fixed: Point): Gesture {
  return {
    move(to) {
      board.sketch.value = (
        <rect class="map-selected" {...rectangle(around([fixed, board.settled(to)]))} />
      );
    },
    drop(at) {
      const box = boxBetween(fixed, board.settled(at));
      if (box) board.send({ kind: "set_pieces", pieces: [piece.id], ...box });
    },
    close: () => board.sketch.value = null,
  };
}

function sendForSelection(board: Board, kind: string, fields = {}): Promise<boolean> {
  return board.send({ kind, pieces: board.selected.map(({ id }) => id), ...fields });
}

export function toggleHidden(board: Board): void {
  sendForSelection(board, "set_pieces", { hidden: !board.selected.some(({ hidden }) => hidden) });
}

/** Those whom deleting the selection would cost more than a token. */
function missed({ selected, props: { view } }: Board): string[] {
  const fighters = selected.flatMap((each) =>
    each.kind === "token" ? view.fighters[each.fighter] : []
  );
  return fighters.filter(({ id, offstage }) => privateScene.value ? !offstage : ownerOf(id))
    .map(({ name }) => name);
}

export function remove(board: Board): void {
  const names = missed(board);
  const act = () => sendForSelection(board, "remove_pieces");
  board.focus(".map-viewport");
  if (!names.length) return void act();
  const warning = privateScene.value ? "map.edit.stays_behind" : "map.edit.leaves_table";
  confirmThen(t(warning, { names: list(names) }), t("map.edit.delete"), act);
}

export async function duplicate(board: Board): Promise<void> {
  const known = board.props.view.stage.pieces;
  if (!await sendForSelection(board, "duplicate_pieces")) return;
  board.selection.value = board.pieces.map(({ id }) => id).filter((id) => !(id in known));
}

export function shortcut(board: Board, event: KeyboardEvent): void {
  const command = event.ctrlKey || event.metaKey;
  const some = board.selected.length > 0;
  if (!(event.target as Element).closest(".map-viewport")) return;
  if (command && event.key === "a" && board.editing.peek()) {
    board.selection.value = board.pieces.map(({ id }) => id);
  } else if (some && command && event.key === "d") duplicate(board);
  else if (some && !command && event.key === "h") toggleHidden(board);
  else if (some && ["Delete", "Backspace"].includes(event.key)) remove(board);
  else return;
  event.preventDefault();
  event.stopPropagation();
}
