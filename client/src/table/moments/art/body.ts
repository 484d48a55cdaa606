/** Turns a pose into the surfaces of a body about 420 tall, with its hips at the origin. */
import type { Arm, Leg, Pose } from "./poses.ts";
import { type Point, sin, toward } from "./strokes.ts";
import { type Profile, Surface } from "./surface.ts";

/** A limb's front is the inside of its bend. */
export type Outline = Record<"torso" | "upperArm" | "forearm" | "thigh" | "shin", Profile>;

export const MUSCLES: Outline = {
  torso: [[35, 35, 31, 33, 43, 54, 55, 42], [37, 36, 30, 33, 44, 53, 55, 42]],
  upperArm: [[17, 18, 15, 21, 21, 15, 11], [22, 26, 20, 21, 19, 13, 11]],
  forearm: [[11, 17, 16, 12, 9, 8], [11, 18, 17, 12, 9, 8]],
  thigh: [[23, 26, 26, 22, 17, 14], [24, 30, 32, 28, 21, 15]],
  shin: [[14, 21, 23, 16, 11, 10], [15, 14, 14, 12, 10, 10]],
};
const NECK: Profile = [[46, 33, 19, 16, 15], [46, 33, 19, 16, 15]];

export interface Limb {
  upper: Surface;
  lower: Surface;
  /** The transform that puts a hand or a foot, drawn pointing east, at its end. */
  end: string;
}

function placed([x, y]: Point, angle: number, flip = 1): string {
  return `translate(${x} ${y}) rotate(${angle}) scale(1 ${flip})`;
}

const turning = (from: number, to: number) => sin(to - from) < 0 ? -1 : 1;

export function bodyIn(pose: Pose, outline: Outline, build: number) {
  const { spine, turn } = pose;
  const torso = new Surface({
    from: [0, 0],
    angles: spine,
    length: 128,
    profile: outline.torso,
    build: build * (1 - 0.14 * turn),
    cap: 0.4,
    turn: turn * 0.36,
  });
  const neck = new Surface({
    from: torso.centre(0.93),
    angles: [spine[1], pose.head - 90],
    length: 38,
    profile: NECK,
    build,
    cap: 0.2,
  });

  function bones(from: Point, [first, second]: Arm | Leg, sizes: number[], profiles: Profile[]) {
    const bone = (from: Point, angle: number, index: number) =>
      new Surface({
        from,
        angles: [angle, angle],
        length: sizes[index],
        profile: profiles[index],
        build,
        side: turning(first, second),
      });
    const upper = bone(from, first, 0);
    return { upper, lower: bone(upper.centre(1), second, 1) };
  }

  const arms = pose.arms.map((arm, index) => {
    const shoulder = torso.at(0.86, index ? 0.84 : -0.9);
    const { upper, lower } = bones(shoulder, arm, [76, 68], [outline.upperArm, outline.forearm]);
    const end = placed(lower.centre(1), arm[1] + (arm[3] ?? 0), -turning(arm[0], arm[1]));
    return { upper, lower, end, hand: arm[2] };
  });
  const legs = pose.legs.map((leg, index) => {
    const hip = torso.at(0.02, (index ? 0.45 : -0.45) - turn * 0.28);
    const { upper, lower } = bones(hip, leg, [104, 98], [outline.thigh, outline.shin]);
    return { upper, lower, end: placed(lower.centre(1), leg[2], turning(leg[2], leg[1])) };
  });
  const lowest = legs.flatMap(({ lower }) => [lower.centre(0)[1], lower.centre(1)[1]]);
  const head = placed(toward(neck.centre(1), pose.head - 90 + turn * 25, 15), pose.head);
  return { torso, neck, arms, legs, head, floor: Math.max(...lowest) + 22 };
}

export type Body = ReturnType<typeof bodyIn>;
