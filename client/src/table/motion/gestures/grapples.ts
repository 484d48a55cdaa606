/** Attacks that take hold of someone. */
import type { Gesture, Pose } from "../gesture.ts";
import { arc, burst, CONTACT, dust, guard, ON_TARGET, ring, sparks } from "./marks.ts";

/** From side to side, as in a struggle. */
export function shaking(start: number, pose: Omit<Pose, "at">, turn: number, times = 3): Pose[] {
  return Array.from({ length: times }, (_, count) => ({
    ...pose,
    at: start + 110 * count,
    turn: count % 2 ? -turn : turn,
  }));
}

const CLINCH = { reach: 1, ahead: -2.2 };

export const grab: Gesture = {
  impact: 190,
  ms: 340,
  who: [
    { at: 90, ahead: -0.5, size: 1.12, stretch: 0.85, ease: "out" },
    { at: 190, ...CLINCH, stretch: 1.15, ease: "in" },
    { at: 340, ahead: -0.5, turn: -12, ease: "out" },
    { at: 520 },
  ],
  target: [{ at: 190 }, { at: 340, ahead: -1.1, turn: -18, stretch: 1.2, ease: "out" }, {
    at: 540,
  }],
  marks: [guard(170, { ...ON_TARGET, turn: 90 }), guard(170, { ...ON_TARGET, turn: -90 })],
};

export const hold: Gesture = {
  impact: 300,
  ms: 480,
  who: [...shaking(150, { ...CLINCH, size: 1.08 }, -12, 4), { at: 680 }],
  target: [...shaking(150, { ahead: -0.2, stretch: 0.68 }, 20, 4), { at: 680 }],
  marks: [sparks(280, ON_TARGET, 1.1)],
};

/** Heaved over the thrower's shoulder, and round to the ground. */
export const toss: Gesture = {
  impact: 560,
  ms: 680,
  who: [
    { at: 130, ...CLINCH, size: 0.92, turn: 15, ease: "in" },
    { at: 340, ahead: -0.5, across: 0.6, turn: -60 },
    { at: 560, ahead: 0.5, turn: 35, stretch: 1.15, ease: "in" },
    { at: 800 },
  ],
  target: [
    { at: 130 },
    { at: 260, reach: -0.6, across: 2.4, up: 2.2, turn: -80, ease: "in" },
    { at: 400, reach: -1, ahead: -0.6, up: 5.5, turn: -190, ease: "even" },
    { at: 560, ahead: 1.2, across: -0.5, turn: -400, stretch: 1.3, ease: "in" },
    { at: 620, ahead: 1.4, turn: -400, stretch: 0.7, size: 1.1, ease: "out" },
    { at: 860, turn: -360 },
  ],
  marks: [
    arc(540, 170, {}, 1.2),
    dust(560, { reach: 1, ahead: 1.2 }),
    burst(560, { reach: 1, ahead: 1.2, up: -2 }),
  ],
  jolt: 5,
};

export const lift: Gesture = {
  impact: 330,
  ms: 420,
  who: [
    { at: 130, ...CLINCH, size: 0.86, ease: "out" },
    { at: 330, size: 1.14, ease: "out" },
    { at: 560 },
  ],
  target: [
    { at: 130 },
    { at: 330, reach: -0.45, up: 3.4, turn: -35, ease: "out" },
    { at: 600 },
  ],
  marks: [dust(130, {}, 0.8)],
};

export const slam: Gesture = {
  impact: 520,
  ms: 660,
  who: [
    { at: 100, ...CLINCH, size: 0.9, ease: "out" },
    { at: 380, ahead: -0.6, size: 1.16, turn: -22, ease: "out" },
    { at: 520, ...CLINCH, turn: 30, stretch: 1.2, ease: "in" },
    { at: 820 },
  ],
  target: [
    { at: 100 },
    { at: 300, reach: -0.9, up: 5.6, turn: -95, ease: "out" },
    { at: 400, reach: -1, up: 6.2, turn: -110 },
    { at: 520, ahead: 0.4, turn: 60, ease: "in" },
    { at: 580, ahead: 0.4, turn: 60, stretch: 1.4, size: 1.05, ease: "out" },
    { at: 700, ahead: 0.5, up: 1, turn: 35, ease: "out" },
    { at: 860, ease: "in" },
  ],
  marks: [ring(520, ON_TARGET, 1.3), dust(520, ON_TARGET, 1.3), burst(520, { reach: 1, up: -2 })],
  jolt: 8,
};

/** A pin, or a takedown: a hop, and the whole weight comes down. */
export const cover: Gesture = {
  impact: 280,
  ms: 400,
  who: [
    { at: 150, reach: 0.3, up: 2.2, turn: 25, ease: "out" },
    { at: 280, reach: 0.7, turn: 70, stretch: 1.2, ease: "in" },
    { at: 480, reach: 0.7, turn: 65 },
    { at: 700 },
  ],
  target: [{ at: 260 }, { at: 330, stretch: 0.7, size: 1.1, ease: "out" }, { at: 620 }],
  marks: [dust(280, ON_TARGET)],
  jolt: 2,
};

/** `who` bursts out, and throws off whoever held on. */
export const breakFree: Gesture = {
  impact: 300,
  ms: 440,
  who: [
    ...shaking(80, { size: 0.88 }, 16, 2),
    { at: 300, size: 1.25, up: 1, ease: "in" },
    { at: 560 },
  ],
  target: [{ at: 280 }, { at: 440, ahead: 1.7, up: 1, turn: 35, ease: "out" }, { at: 700 }],
  marks: [ring(290), sparks(290, CONTACT)],
};
