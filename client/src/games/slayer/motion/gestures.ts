/** The gestures that only a kung fu film has. */
import type { Gesture } from "../../../table/motion/gesture.ts";
import { rocked } from "../../../table/motion/gestures/blows.ts";
import { shaking } from "../../../table/motion/gestures/grapples.ts";
import {
  arc,
  bolt,
  burst,
  CONTACT,
  dust,
  lines,
  ON_TARGET,
  ring,
  sparks,
} from "../../../table/motion/gestures/marks.ts";

/** It hangs in the air, and then goes in like an arrow. */
export const flyingKick: Gesture = {
  impact: 440,
  ms: 560,
  who: [
    { at: 80, size: 0.88, ease: "out" },
    { at: 250, ahead: -2.2, up: 4.6, turn: -40, ease: "out" },
    { at: 330, ahead: -2.4, up: 4.8, turn: -50 },
    { at: 440, reach: 1, ahead: -2, up: 0.6, turn: -70, stretch: 1.4, ease: "in" },
    { at: 500, reach: 1, ahead: -2, up: 0.6, turn: -70, stretch: 0.85, ease: "out" },
    { at: 660, ahead: -0.4, up: 2.4, turn: -250, ease: "out" },
    { at: 820, turn: -360, ease: "in" },
  ],
  target: rocked(440, 2.6, 55),
  marks: [
    lines(330, 440, { ahead: -2.4, up: 4.8 }, { reach: 1, ahead: -2 }),
    burst(440, CONTACT, 1.4),
  ],
  jolt: 5,
};

export const sweep: Gesture = {
  impact: 260,
  ms: 380,
  who: [
    { at: 100, size: 0.82, turn: -30, ease: "out" },
    { at: 260, reach: 1, ahead: -2.6, size: 0.82, turn: 300, ease: "in" },
    { at: 520, turn: 360, ease: "out" },
  ],
  target: [
    { at: 260 },
    { at: 400, across: 0.7, up: 2.4, turn: -80, ease: "out" },
    { at: 560, ease: "in" },
  ],
  marks: [arc(260, 200, { reach: 1, ahead: -3 }, 1.15), dust(260, ON_TARGET)],
};

/** Dim Mak: stillness, one finger, and a ripple. */
export const touch: Gesture = {
  impact: 340,
  ms: 500,
  who: [
    { at: 250, ahead: -0.7, size: 1.08 },
    { at: 340, reach: 1, ahead: -2.8, stretch: 1.2, ease: "in" },
    { at: 520, reach: 1, ahead: -2.8 },
    { at: 720 },
  ],
  target: [{ at: 340 }, ...shaking(390, { size: 1.06 }, 5), { at: 720 }],
  marks: [sparks(40, {}, 0.8), ring(340, ON_TARGET, 0.8), ring(460, ON_TARGET, 1.3)],
};

export const chiBolt: Gesture = {
  impact: 440,
  ms: 560,
  who: [
    { at: 220, ahead: -0.8, size: 1.12, turn: -20, ease: "out" },
    { at: 290, ahead: 0.8, stretch: 1.2, turn: 10, ease: "in" },
    { at: 580 },
  ],
  target: rocked(440, 1.8, 30),
  marks: [sparks(0), bolt(260, 440, CONTACT, 2), ring(440, ON_TARGET), burst(440, CONTACT)],
};

export const flurry: Gesture = {
  impact: 60,
  ms: 340,
  who: [
    { at: 90, ahead: 0.9, across: -0.6, turn: 20, ease: "in" },
    { at: 200, ahead: 0.9, across: 0.6, turn: -20 },
    { at: 340, up: 1.6, turn: 330, ease: "in" },
    { at: 500, turn: 360, ease: "out" },
  ],
  marks: [arc(110, 100), arc(220, -100, {}, 1.15), arc(340, 160, {}, 1.3)],
};

/** One of a mob is sent spinning out of it. */
export const oneFalls: Gesture = {
  impact: 0,
  ms: 260,
  who: [{ at: 80, size: 0.86, ease: "out" }, { at: 320 }],
  marks: [{
    shape: "figure",
    poses: [
      { at: 0, size: 0.8 },
      { at: 260, ahead: -3, across: 1, up: 4, turn: -260, ease: "out" },
      { at: 520, ahead: -5.5, across: 1.8, turn: -450, ease: "in" },
      { at: 900, ahead: -5.8, across: 1.9, turn: -450, opacity: 0, ease: "in" },
    ],
  }, dust(520, { ahead: -5.5, across: 1.8 }, 0.6)],
};

export const heal: Gesture = {
  impact: 240,
  ms: 420,
  who: [{ at: 240, ahead: 0.7, turn: 12 }, { at: 600 }],
  target: [{ at: 200 }, { at: 440, size: 1.14, up: 0.8 }, { at: 720 }],
  marks: [ring(220, ON_TARGET, 0.9), sparks(260, ON_TARGET)],
};
