/** The same gestures from the keyboard: arrows carry the focused piece, or steer a tool. */
import type { Gesture, MapController, Tool } from "../controller.ts";
import { startDrag } from "./dragging.ts";
import { anchor, type Piece, plus, type Point, within } from "../geometry.ts";
import { pieceUnder } from "./pointer.ts";
import { choose } from "./tools.tsx";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOMS: Record<string, number> = { "+": 1.4, "=": 1.4, "-": 1 / 1.4 };
/** A carried piece is put down once the arrows have rested this long. */
const REST_MS = 700;

export class Keyboard {
  private held?: { gesture: Gesture; at: Point; travelled: boolean };
  private resting?: ReturnType<typeof setTimeout>;

  constructor(private readonly map: MapController) {}

  readonly press = (event: KeyboardEvent): void => {
    const { map } = this;
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const piece = pieceUnder(map, event);
    if (key in ARROWS) this.steer(ARROWS[key], shiftKey, piece);
    else if (key === "Enter" || key === " ") this.confirm(piece, shiftKey);
    else if (key === "Escape") this.escape();
    else if (key in ZOOMS) map.camera.zoomBy(ZOOMS[key]);
    else if (key === "0") map.camera.fit(true);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  /** A carried piece is put down, but half a drawing is given up. */
  readonly leave = (): void => this.map.tool.peek() ? this.close() : this.release();

  private readonly release = (): void => {
    const { gesture, at, travelled } = this.held ?? {};
    travelled ? gesture?.drop?.(at!) : gesture?.tap?.();
    this.close();
  };

  private steer(way: Point, far: boolean, piece: Piece | undefined): void {
    const { map, map: { scene } } = this;
    const near = map.snapping.peek() && scene.grid ? scene.square / 2 : 1;
    const step = way.map((sign) => sign * (far ? scene.square : near)) as Point;
    if (map.tool.peek()) {
      this.travel(map.cursor.value = within(scene, plus(this.cursor, step)));
    } else if (piece && map.mayMove(piece)) {
      const at = map.dragged.peek().get(piece.id) ?? anchor(piece);
      this.held ??= { gesture: startDrag(map, piece, anchor(piece)), at, travelled: true };
      this.travel(within(scene, plus(this.held.at, step)));
      clearTimeout(this.resting);
      this.resting = setTimeout(this.release, REST_MS);
    } else {
      map.camera.panBy(way);
    }
  }

  private travel(to: Point): void {
    this.map.camera.bringIntoView(to);
    if (!this.held) return;
    Object.assign(this.held, { at: to, travelled: true });
    this.held.gesture.move?.(to);
  }

  private confirm(piece: Piece | undefined, adding: boolean): void {
    const tool = this.map.tool.peek();
    if (this.held) this.release();
    else if (tool) this.begin(tool.use, adding);
    else choose(this.map, piece, adding);
  }

  private begin(tool: Tool, adding: boolean): void {
    const at = this.map.cursor.value = this.cursor;
    this.held = { gesture: tool(this.map, { at, adding }), at, travelled: false };
    if (!this.held.gesture.move) this.release();
  }

  private get cursor(): Point {
    const [left, top, right, bottom] = this.map.camera.visible();
    const middle: Point = [Math.round((left + right) / 2), Math.round((top + bottom) / 2)];
    return this.map.cursor.peek() ?? middle;
  }

  private escape(): void {
    if (this.held) return this.close();
    this.map.use(undefined);
    this.map.selection.value = [];
  }

  private close(): void {
    clearTimeout(this.resting);
    this.held?.gesture.close?.();
    this.held = undefined;
  }
}
