/** What one body does. Ahead is towards whoever it last dealt with. */
import type { Gesture } from "../gesture.ts";
import { shaking } from "./grapples.ts";
import { burst, dust, guard as guardMark, lines, ring, sparks } from "./marks.ts";

/** Only its die or its number is shown. */
export const pause: Gesture = { impact: 0, ms: 0 };

/** Squaring up to a target. */
export const ready: Gesture = {
  impact: 0,
  ms: 140,
  who: [{ at: 130, ahead: 0.6, up: 0.6, turn: 10, size: 1.06, ease: "out" }, { at: 340 }],
};

export const crouch: Gesture = {
  impact: 0,
  ms: 220,
  who: [{ at: 170, ahead: -0.7, stretch: 0.75, turn: -16, ease: "out" }, { at: 460 }],
};

export const flinch: Gesture = {
  impact: 0,
  ms: 200,
  who: [...shaking(50, { size: 0.94 }, 7), { at: 380 }],
};

export const topple: Gesture = {
  impact: 190,
  ms: 260,
  who: [
    { at: 90, ahead: -0.5, up: 1.4, turn: -30, ease: "out" },
    { at: 190, ahead: -0.9, turn: -65, stretch: 1.2, ease: "in" },
    { at: 290, ahead: -0.8, up: 0.5, turn: -40, ease: "out" },
    { at: 480 },
  ],
  marks: [dust(190, { ahead: -0.9 })],
};

/** Knocked spinning, for the last time. */
export const collapse: Gesture = {
  impact: 480,
  ms: 640,
  who: [
    { at: 260, ahead: -1.3, up: 3.6, turn: -250, ease: "out" },
    { at: 480, ahead: -1.6, turn: -400, stretch: 1.3, ease: "in" },
    { at: 610, ahead: -1, up: 0.9, turn: -385, ease: "out" },
    { at: 800, turn: -360, ease: "in" },
  ],
  marks: [ring(480, { ahead: -1.6 }, 1.3), dust(480, { ahead: -1.6 }, 1.3)],
  jolt: 6,
};

/** Face first into the ground. */
export const crash: Gesture = {
  impact: 300,
  ms: 480,
  who: [
    { at: 160, ahead: 0.6, across: 1, up: 3.2, turn: 110, ease: "out" },
    { at: 300, ahead: 1.2, across: 2, turn: 190, ease: "in" },
    { at: 360, ahead: 1.2, across: 2, turn: 190, stretch: 1.5, ease: "out" },
    { at: 520, ahead: 0.8, across: 1.2, up: 1.2, turn: 300, ease: "out" },
    { at: 720, turn: 360, ease: "in" },
  ],
  marks: [dust(300, { ahead: 1.2, across: 2 }, 1.3), burst(300, { ahead: 1.2, across: 2 }, 1.2)],
  jolt: 7,
};

export const reel: Gesture = {
  impact: 60,
  ms: 260,
  who: [
    { at: 130, across: 0.6, turn: 24 },
    { at: 300, ahead: -0.5, across: -0.6, turn: -24 },
    { at: 470, across: 0.3, turn: 12 },
    { at: 620 },
  ],
  marks: [sparks(40, { up: 1.5 }, 0.8)],
};

export const hop: Gesture = {
  impact: 140,
  ms: 280,
  who: [
    { at: 70, size: 0.88, ease: "out" },
    { at: 200, up: 2, turn: 10, ease: "out" },
    { at: 330, size: 0.95, ease: "in" },
    { at: 420 },
  ],
};

/** Playing to the crowd, or gathering strength. */
export const flourish: Gesture = {
  impact: 160,
  ms: 360,
  who: [
    { at: 90, size: 0.88, ease: "out" },
    ...shaking(210, { size: 1.2, up: 0.8 }, 10),
    { at: 620 },
  ],
  marks: [ring(130), sparks(160, {}, 1.2)],
};

/** A small gain, which holds nothing up. */
export const glint: Gesture = { impact: 0, ms: 60, marks: [sparks(0)] };

export const breathe: Gesture = {
  impact: 0,
  ms: 160,
  who: [{ at: 220, size: 1.1 }, { at: 440, size: 0.94 }, { at: 600 }],
};

export const guard: Gesture = {
  impact: 60,
  ms: 220,
  who: [{ at: 120, ahead: -0.3, stretch: 0.85, ease: "out" }, { at: 440 }],
  marks: [guardMark(40)],
};

export const sidestep: Gesture = {
  impact: 120,
  ms: 260,
  who: [{ at: 140, across: -1.8, turn: -30, ease: "out" }, { at: 440 }],
  marks: [dust(20, {}, 0.7)],
};

/** Back a step and straight in again. */
export const counter: Gesture = {
  impact: 120,
  ms: 300,
  who: [
    { at: 130, ahead: -1, across: 1, turn: -170, ease: "in" },
    { at: 280, ahead: 0.6, turn: -360, size: 1.12, ease: "out" },
    { at: 440, turn: -360 },
  ],
  marks: [ring(120, {}, 0.9)],
};

export const whirl: Gesture = {
  impact: 240,
  ms: 440,
  who: [
    { at: 240, size: 0.2, turn: 360, ease: "in" },
    { at: 440, size: 1.15, turn: 720, ease: "out" },
    { at: 560, turn: 720 },
  ],
  marks: [dust(200, {}, 1.2)],
};

/** A stare, a taunt or a spell, felt across the gap. */
export const glare: Gesture = {
  impact: 280,
  ms: 420,
  who: [{ at: 160, ahead: 0.8, size: 1.22, turn: 10, ease: "out" }, { at: 560 }],
  target: [{ at: 240 }, ...shaking(320, { ahead: 0.5, size: 0.86 }, 9), { at: 720 }],
  marks: [{
    shape: "guard",
    poses: [{ at: 100 }, { at: 300, reach: 1, ahead: -2.6, size: 1.2 }, {
      at: 420,
      reach: 1,
      ahead: -2,
      size: 1.4,
      opacity: 0,
    }],
  }],
};

/** A dash along the way, for a token that travels for so long. */
export function dash(ms: number): Gesture {
  return {
    impact: ms,
    ms,
    who: [{ at: ms / 2, stretch: 1.2, turn: 14 }, { at: ms, stretch: 0.88, turn: -8 }, {
      at: ms + 140,
    }],
    marks: [lines(0, ms, {}, { reach: 1 })],
  };
}

export function leap(ms: number): Gesture {
  return {
    impact: ms,
    ms: ms + 60,
    who: [
      { at: ms * 0.55, up: 3.6, turn: 20, stretch: 1.12, ease: "out" },
      { at: ms, size: 0.9, ease: "in" },
      { at: ms + 160 },
    ],
    marks: [dust(0, {}, 0.7), dust(ms, { reach: 1 }, 0.8)],
  };
}

export function tumble(ms: number): Gesture {
  return {
    impact: ms,
    ms,
    who: [
      { at: ms * 0.4, up: 2, turn: 190, stretch: 1.2, ease: "even" },
      { at: ms, turn: 375, stretch: 0.8, ease: "even" },
      { at: ms + 160, turn: 360 },
    ],
    marks: [lines(0, ms, {}, { reach: 1 }), dust(ms, { reach: 1 })],
  };
}
