/** The GM's tools that put things on the map, and the choices that they draw with. */
import { signal } from "@preact/signals";
import { newId } from "../../../net/new-id.ts";
import type { Token, Wall } from "../../../net/wire.gen.ts";
import type { Gesture, MapController, Tool } from "../controller.ts";
import { around, distance, type Piece, type Point, rounded, within } from "../geometry.ts";
import { Shape } from "../pieces/scenery.tsx";
import { Measure } from "../input/tools.tsx";
import { propOf } from "./props.ts";

export const brush = {
  height: signal(10),
  wall: signal<Wall["look"]>("wall"),
  boxed: signal(false),
  prop: signal("crate"),
  zone: signal(""),
  ink: signal(0),
  hidden: signal(false),
};

const SMALLEST = 0.5;
const TAPPED_BOX = 10;
const MOST_POINTS = 2000;

function made(map: MapController, fields: object) {
  return { id: newId(), scene: map.scene.id, hidden: brush.hidden.peek(), ...fields } as Exclude<
    Piece,
    Token
  >;
}

function add(map: MapController, fields: object | undefined): void {
  if (fields) map.send({ kind: "add_pieces", pieces: [made(map, fields)] });
}

/** Sketches what `shape` makes of the pointer's place, and adds it on the drop. */
function drawing(
  map: MapController,
  shape: (to: Point) => object | undefined,
  from?: Point,
): Gesture {
  return {
    move(to) {
      const fields = shape(to);
      map.sketch.value = fields && (
        <g class={`map-${made(map, fields).kind}`} opacity={0.8}>
          <Shape piece={made(map, fields)} backdrop={map.scene.backdrop} />
          {from && <Measure from={from} to={map.settled(to)} />}
        </g>
      );
    },
    drop: (at) => add(map, shape(at)),
    close: () => map.sketch.value = null,
  };
}

export function boxBetween(one: Point, other: Point) {
  const [left, top, right, bottom] = around([one, other]);
  const [x, y] = rounded([(left + right) / 2, (top + bottom) / 2]);
  const [width, depth] = rounded([right - left, bottom - top]);
  return Math.min(width, depth) < SMALLEST ? undefined : { x, y, width, depth };
}

function boxTool(fields: () => object): Tool {
  return (map, { at }) => {
    const [x, y] = rounded(map.settled(at));
    const shape = (to: Point) => {
      const box = boxBetween([x, y], map.settled(to));
      return box && { ...fields(), ...box };
    };
    const tap = () => add(map, { ...fields(), x, y, width: TAPPED_BOX, depth: TAPPED_BOX });
    return { ...drawing(map, shape), tap };
  };
}

export const platform = boxTool(() => ({ kind: "platform", height: brush.height.peek() }));
export const zone = boxTool(() => ({ kind: "zone", name: brush.zone.peek().trim() || null }));

export const wall: Tool = (map, { at }) => {
  const from = rounded(map.settled(at));
  const shape = (pointer: Point) => {
    const to = rounded(map.settled(pointer));
    const room = [from, [to[0], from[1]], to, [from[0], to[1]], from];
    const points = brush.boxed.peek() ? room : [from, to];
    if (distance(from, to) >= SMALLEST) return { kind: "wall", look: brush.wall.peek(), points };
  };
  return drawing(map, shape, from);
};

export const prop: Tool = (map, { at }) => {
  const [x, y] = rounded(map.settled(at));
  return { tap: () => add(map, { kind: "prop", ...propOf(brush.prop.peek()), x, y }) };
};

export const mark: Tool = (map, { at }) => {
  const points = [rounded(within(map.scene, at))];
  return drawing(map, (pointer) => {
    const to = rounded(within(map.scene, pointer));
    const far = distance(points.at(-1)!, to) * map.zoom.peek() > 4;
    if (far && points.length < MOST_POINTS) points.push(to);
    if (points.length > 1) return { kind: "mark", ink: brush.ink.peek(), points: [...points] };
  });
};
