/** A limb or a torso as a curved sheet, on which clothes, muscles and shadows are laid out. */
import { along, brush, cos, curve, eased, type Point, shape, sin, toward } from "./strokes.ts";

/** Evenly spaced distances from the bone to the skin, on its two sides. */
export type Profile = readonly [front: number[], back: number[]];

/** The direction in which shadows fall. */
const SHADOW = 115;

export interface Bone {
  from: Point;
  /** At its start and at its end. */
  angles: readonly [number, number];
  length: number;
  profile: Profile;
  build: number;
  /** Whether the front lies clockwise (1) or anticlockwise (-1) of the bone. */
  side?: number;
  /** How far the ends bulge, as a share of their width. */
  cap?: number;
  /** How far the middle line is turned toward the front edge. */
  turn?: number;
}

/** A place on it is `t`, from 0 to 1 along the bone, and `u`, from -1 at the back to 1 in front. */
export class Surface {
  constructor(private readonly bone: Bone) {}

  angle(t: number): number {
    const [first, last] = this.bone.angles;
    return first + (last - first) * t;
  }

  centre(t: number): Point {
    return toward(this.bone.from, this.angle(t / 2), this.bone.length * t);
  }

  at(t: number, u: number): Point {
    const { profile, build, side = 1, turn = 0 } = this.bone;
    const [front, back] = [eased(profile[0], t), eased(profile[1], t)];
    const turned = u + turn * (1 - u * u);
    const offset = (front - back + turned * (front + back)) / 2;
    return toward(this.centre(t), this.angle(t) + 90, offset * build * side);
  }

  edge(u: number, from = 0, to = 1): Point[] {
    return along(14, (share) => this.at(from + (to - from) * share, u));
  }

  private across(t: number, u: number, bulge: number): Point[] {
    const [[x, y], [x2, y2]] = [this.at(t, 1), this.at(t, -1)];
    const reach = Math.hypot(x - x2, y - y2) / 2 * bulge;
    return along(
      8,
      (share) => toward(this.at(t, u * cos(share * 180)), this.angle(t), reach * sin(share * 180)),
    );
  }

  /** All of it, or a band round it. */
  band(from = 0, to = 1): string {
    const { cap = 0.9 } = this.bone;
    return shape([
      ...this.edge(1, from, to),
      ...this.across(to, 1, to === 1 ? cap : 0.25),
      ...this.edge(-1, to, from),
      ...this.across(from, -1, from === 0 ? -cap : 0.25),
    ]);
  }

  /** `places` are t, u, t, u and so on. */
  private points(places: number[]): Point[] {
    return along(places.length / 2 - 1, (_, i) => [places[2 * i], places[2 * i + 1]]);
  }

  /** A shape with corners at these places. */
  patch(...places: number[]): string {
    const corners = this.points([...places, places[0], places[1]]);
    const sides = corners.slice(1).flatMap((corner, index) => curve([corners[index], corner], 5));
    return shape(sides.map(([t, u]) => this.at(t, u)));
  }

  /** A tapered line through these places. */
  line(width: number, ...places: number[]): string {
    return brush(curve(this.points(places)).map(([t, u]) => this.at(t, u)), width);
  }

  /** The `u` of the edge that is turned from the light. */
  get dark(): number {
    return (this.bone.side ?? 1) * cos(this.angle(0.5) + 90 - SHADOW) > 0 ? 1 : -1;
  }

  /** A crescent along the dark edge. A depth of 1 reaches the middle. */
  shadow(depth: number): string {
    const swell = [0, 0.9, 0.7, 1, 0.8, 0];
    const inner = along(14, (t) => this.at(t, this.dark * (1 - depth * eased(swell, t))));
    return shape([...this.edge(this.dark), ...inner.reverse()]);
  }
}
