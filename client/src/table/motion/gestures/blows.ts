/** Attacks that strike: each winds up, lands, hangs for a moment and follows through. */
import type { Gesture, Pose } from "../gesture.ts";
import { arc, bolt, burst, CONTACT, dust, guard, lines, ON_TARGET, ring } from "./marks.ts";

const TOUCHING = { reach: 1, ahead: -2.1 };

/** A body that is hit at `at`, and rocks back by so many feet. */
export function rocked(at: number, feet: number, turn = 18): Pose[] {
  return [
    { at },
    { at: at + 40, ahead: feet * 0.35, stretch: 0.72, ease: "out" },
    { at: at + 170, ahead: feet, turn, stretch: 1.08, ease: "out" },
    { at: at + 340, ahead: -0.12, turn: -turn / 4 },
    { at: at + 440 },
  ];
}

function lunge(at: number, turn = 12): Pose[] {
  return [
    { at: at - 80, ahead: -1.5, turn: -turn, stretch: 0.85, ease: "out" },
    { at, ...TOUCHING, turn, stretch: 1.22, ease: "in" },
    { at: at + 60, ...TOUCHING, turn, stretch: 0.92, ease: "out" },
    { at: at + 300 },
  ];
}

export const strike: Gesture = {
  impact: 200,
  ms: 290,
  who: lunge(200),
  target: rocked(200, 1.7, 26),
  marks: [lines(120, 200, { ahead: -1.5 }, TOUCHING), burst(200, CONTACT)],
};

/** A weapon, a claw or a spinning kick. */
export const swing: Gesture = {
  impact: 270,
  ms: 360,
  who: [
    { at: 120, ahead: -0.5, across: -0.7, turn: -45, ease: "out" },
    { at: 270, ...TOUCHING, ahead: -2.5, turn: 320, stretch: 1.15, ease: "in" },
    { at: 380, ...TOUCHING, ahead: -2.8, across: 0.6, turn: 380, ease: "out" },
    { at: 560, turn: 360 },
  ],
  target: rocked(270, 1.9, 38).map((pose) => ({ ...pose, across: (pose.ahead ?? 0) * 0.6 })),
  marks: [arc(270, 120, { reach: 1, ahead: -3 }), burst(270, CONTACT, 1.1)],
};

export const charge: Gesture = {
  impact: 280,
  ms: 400,
  who: [
    { at: 150, ahead: -2.4, turn: -10, stretch: 0.8, ease: "out" },
    { at: 280, ...TOUCHING, ahead: -1.7, turn: 25, stretch: 1.45, ease: "in" },
    { at: 340, ...TOUCHING, ahead: -1.4, turn: 25, stretch: 0.85, ease: "out" },
    { at: 620 },
  ],
  target: rocked(280, 2.4, 50),
  marks: [lines(150, 280, { ahead: -2.4 }, TOUCHING), burst(280, CONTACT, 1.35)],
  jolt: 4,
};

/** Up, over and down on top of the target. */
export const dive: Gesture = {
  impact: 600,
  ms: 740,
  who: [
    { at: 110, ahead: -0.4, size: 0.86, turn: -15, ease: "out" },
    { at: 390, reach: 0.3, up: 7, turn: 200, ease: "out" },
    { at: 600, reach: 1, ahead: -0.9, up: 0.6, turn: 400, stretch: 1.25, ease: "in" },
    { at: 670, reach: 1, ahead: -0.9, turn: 400, stretch: 0.8, size: 1.1, ease: "out" },
    { at: 800, reach: 0.35, up: 1.4, turn: 375, ease: "out" },
    { at: 940, turn: 360, ease: "in" },
  ],
  target: [
    { at: 380 },
    { at: 600, size: 0.92, turn: -12 },
    { at: 650, ahead: 0.5, stretch: 0.62, size: 1.12, turn: 30, ease: "out" },
    { at: 820, ahead: 0.9, up: 0.8, turn: 45, ease: "out" },
    { at: 1000 },
  ],
  marks: [ring(600, ON_TARGET, 1.3), dust(600, ON_TARGET, 1.3), burst(600, CONTACT, 1.3)],
  jolt: 8,
};

export const shot: Gesture = {
  impact: 280,
  ms: 370,
  who: [
    { at: 110, ahead: 0.4, turn: 6, ease: "out" },
    { at: 170, ahead: -0.9, turn: -18, stretch: 0.85, ease: "out" },
    { at: 420 },
  ],
  target: rocked(280, 1.1),
  marks: [bolt(120, 280, CONTACT), burst(280, CONTACT, 0.9)],
};

export const wideShot: Gesture = {
  impact: 280,
  ms: 370,
  who: shot.who,
  target: [{ at: 160 }, { at: 270, across: -0.9, turn: -20, ease: "out" }, { at: 520 }],
  marks: [bolt(120, 360, { reach: 1, ahead: 6, across: 2.4 })],
};

/** A blow that meets only air, and pulls its maker after it. */
export const whiff: Gesture = {
  impact: 220,
  ms: 400,
  who: [
    { at: 120, ahead: -0.9, turn: -14, stretch: 0.85, ease: "out" },
    { at: 220, reach: 1, ahead: -1.8, across: 1.7, turn: 30, stretch: 1.25, ease: "in" },
    { at: 380, reach: 1, ahead: -0.9, across: 2.5, turn: 75, ease: "out" },
    { at: 660 },
  ],
  target: [{ at: 140 }, { at: 260, across: -0.5, turn: -10, ease: "out" }, { at: 520 }],
  marks: [arc(220, 70, { reach: 1, ahead: -3, across: 1.5 }, 0.8)],
};

export const dodged: Gesture = {
  impact: 220,
  ms: 420,
  who: [
    { at: 120, ahead: -0.9, turn: -14, stretch: 0.85, ease: "out" },
    { at: 220, reach: 1, ahead: -1, turn: 20, stretch: 1.3, ease: "in" },
    { at: 360, reach: 1, ahead: 0.2, turn: 40, ease: "out" },
    { at: 640 },
  ],
  target: [
    { at: 110 },
    { at: 240, across: 3.1, ahead: 0.3, up: 0.8, turn: -28, stretch: 0.85, ease: "out" },
    { at: 440, across: 3.2, turn: -14 },
    { at: 700 },
  ],
  marks: [lines(120, 220, { ahead: -0.9 }, { reach: 1, ahead: -1 }), dust(130, ON_TARGET, 0.7)],
};

export const blocked: Gesture = {
  impact: 200,
  ms: 400,
  who: [
    ...lunge(200).slice(0, 1),
    { at: 200, reach: 1, ahead: -2.9, turn: 12, stretch: 1.15, ease: "in" },
    { at: 240, reach: 1, ahead: -2.8, stretch: 0.7, ease: "out" },
    { at: 390, ahead: -1.3, turn: -25, ease: "out" },
    { at: 600 },
  ],
  target: [
    { at: 90 },
    { at: 190, ahead: -0.3, size: 1.08, ease: "out" },
    { at: 270, ahead: 0.4, size: 1.08, stretch: 0.9, ease: "out" },
    { at: 520 },
  ],
  marks: [guard(130, { reach: 1, turn: 180 })],
};

/** The same blow, landing harder. */
export function heavier(gesture: Gesture): Gesture {
  const { impact, marks = [], jolt = 0 } = gesture;
  const shock = ring(impact, ON_TARGET, 1.35);
  return { ...gesture, ms: gesture.ms + 100, marks: [shock, ...marks], jolt: jolt + 5 };
}
