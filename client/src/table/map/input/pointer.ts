/** Turns mouse, pen and touch into gestures. What no gesture takes moves the camera. */
import { tappedTwice } from "../../../ui/input/presses.ts";
import type { Gesture, MapController } from "../controller.ts";
import { anchor, distance, type Piece } from "../geometry.ts";
import { moveTool, sendPing } from "./tools.tsx";

const TAP_PIXELS = 5;
const FINGER_PIXELS = 44;

export function pieceUnder(map: MapController, { target }: Event): Piece | undefined {
  const id = (target as Element).closest("[data-piece]")?.getAttribute("data-piece");
  return id ? map.props.view.stage.pieces[id] : undefined;
}

/** A finger need only come near a token, however small the map draws it. */
function pieceTouched(map: MapController, event: PointerEvent): Piece | undefined {
  const piece = pieceUnder(map, event);
  if (event.pointerType !== "touch" || piece?.kind === "token" || map.editing.peek()) return piece;
  const away = (token: Piece) => distance(anchor(token), map.camera.pointAt(event));
  const [nearest] = map.tokens.toSorted((one, other) => away(one) - away(other));
  return nearest && away(nearest) * map.zoom.peek() <= FINGER_PIXELS / 2 ? nearest : piece;
}

/** Returns the way to stop. */
export function watchPointer(map: MapController, viewport: HTMLElement): () => void {
  const { camera, camera: { panzoom } } = map;
  const stopped = new AbortController();
  const options = { signal: stopped.signal, passive: false };
  let press: { start: PointerEvent; gesture: Gesture; travelled: boolean } | undefined;
  let toolTap: PointerEvent | undefined;

  /** With a tool in hand, a double click puts down one thing. */
  function tap(gesture: Gesture, event: PointerEvent): void {
    if (toolTap && tappedTwice(toolTap, event)) return;
    toolTap = map.tool.peek() && event;
    gesture.tap?.();
  }

  function close(): void {
    press?.gesture.close?.();
    press = undefined;
    panzoom.setOptions({ disablePan: false });
  }

  viewport.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    // A second finger turns whatever the first began into a pinch.
    close();
    panzoom.handleDown(event);
    map.cursor.value = undefined;
    if (!event.isPrimary || event.button) return;
    const [at, piece] = [camera.pointAt(event), pieceTouched(map, event)];
    const adding = event.shiftKey || event.ctrlKey || event.metaKey;
    const idle = map.editing.peek() && map.editTool || moveTool;
    const gesture = (map.tool.peek()?.use ?? idle)(map, { at, piece, adding });
    press = { start: event, gesture, travelled: false };
    panzoom.setOptions({ disablePan: true });
  }, options);

  addEventListener("pointermove", (event) => {
    if (press?.start.pointerId !== event.pointerId) return panzoom.handleMove(event);
    const { start, gesture } = press;
    press.travelled ||= Math.hypot(event.x - start.x, event.y - start.y) > TAP_PIXELS;
    if (!press.travelled) return;
    // A captured pointer spares the browser a search through every token at each move.
    viewport.setPointerCapture(event.pointerId);
    gesture.move ? gesture.move(camera.pointAt(event)) : close();
  }, options);

  for (const ending of ["pointerup", "pointercancel"] as const) {
    addEventListener(ending, (event) => {
      panzoom.handleUp(event);
      if (press?.start.pointerId !== event.pointerId) return;
      const { travelled, gesture } = press;
      if (ending === "pointerup") {
        travelled ? gesture.drop?.(camera.pointAt(event)) : tap(gesture, event);
      }
      close();
    }, options);
  }

  addEventListener("keydown", ({ key }) => key === "Escape" && close(), options);
  viewport.addEventListener("wheel", panzoom.zoomWithWheel, options);
  viewport.addEventListener("dblclick", (event) => {
    const { link, view } = map.props;
    const free = !map.tool.peek() && pieceUnder(map, event)?.kind !== "token";
    if (link && view.me.role !== "spectator" && free) sendPing(map, camera.pointAt(event));
  }, options);

  return () => {
    close();
    stopped.abort();
  };
}
