/** A gesture is data: how two bodies and a few marks move. Lengths are feet, times milliseconds. */
import type { Point } from "../map/geometry.ts";

/** Ahead is from `who` towards `target`, for both of them. What is left out is at rest. */
export interface Pose {
  at: number;
  ahead?: number;
  across?: number;
  /** Further ahead, as a share of the distance between the two. */
  reach?: number;
  up?: number;
  /** Degrees, rolling forwards. */
  turn?: number;
  /** Over 1 is drawn out along the line between them, and under 1 is squashed. */
  stretch?: number;
  size?: number;
  opacity?: number;
  /** How it comes to this pose: speeding up, slowing down, or evenly. */
  ease?: keyof typeof EASINGS;
}

export type Shape =
  | "burst"
  | "ring"
  | "arc"
  | "lines"
  | "dust"
  | "guard"
  | "bolt"
  | "sparks"
  | "figure"
  | "rope";

/** It is placed from where `who` stands, and is seen from its first pose to its last. */
export interface Mark {
  shape: Shape;
  poses: Pose[];
}

export interface Gesture {
  impact: number;
  /** When the next may start. Bodies and marks follow through after that. */
  ms: number;
  who?: Pose[];
  target?: Pose[];
  marks?: Mark[];
  /** Pixels by which the whole scene jolts at the impact. */
  jolt?: number;
}

const EASINGS = {
  in: "cubic-bezier(.55,0,.9,.45)",
  out: "cubic-bezier(.2,.55,.4,1)",
  even: "linear",
};
const RISE = 0.55;
const GROWTH = 0.075;

export interface Frame {
  /** From `who` to `target`. */
  way: Point;
  /** CSS pixels to a foot. */
  unit: number;
  /** A mark points along the way, where a body stays upright. */
  pointing?: boolean;
}

function transform(pose: Pose, { way: [dx, dy], unit, pointing }: Frame): string {
  const { ahead = 0, across = 0, reach = 0, up = 0, turn = 0, stretch = 1, size = 1 } = pose;
  const angle = Math.atan2(dy, dx);
  const hand = dx < 0 ? -1 : 1;
  const along = ahead + reach * Math.hypot(dx, dy);
  const x = along * Math.cos(angle) - across * hand * Math.sin(angle);
  const y = along * Math.sin(angle) + across * hand * Math.cos(angle) - up * RISE;
  const scale = size * (1 + up * GROWTH);
  return `translate(${x * unit}px,${y * unit}px) rotate(${angle}rad) ` +
    `scale(${scale * stretch},${scale / Math.sqrt(stretch)}) ` +
    `rotate(${pointing ? 0 : -angle}rad) rotate(${turn * hand}deg)`;
}

/** For the Web Animations API, lasting from the first pose to the last. */
export function keyframes(poses: Pose[], frame: Frame): Keyframe[] {
  const [start, end] = [poses[0].at, poses.at(-1)!.at];
  return poses.map((pose, index) => {
    const ease = poses[index + 1]?.ease;
    return {
      offset: (pose.at - start) / (end - start),
      easing: ease ? EASINGS[ease] : "ease-in-out",
      transform: transform(pose, frame),
      ...frame.pointing && { opacity: pose.opacity ?? 1 },
    };
  });
}
