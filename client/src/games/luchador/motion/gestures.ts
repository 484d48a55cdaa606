/** The gestures that only wrestling has. */
import type { Gesture } from "../../../table/motion/gesture.ts";
import { slam } from "../../../table/motion/gestures/grapples.ts";
import { burst, lines } from "../../../table/motion/gestures/marks.ts";

/** The target is already drawn over its holder, until the impact. */
export const slamFromAloft: Gesture = {
  ...slam,
  target: [
    { at: 100, up: -0.8, ease: "out" },
    { at: 390, ahead: -1, up: 3.4, turn: -40 },
    { at: 520, reach: 1, up: -3, turn: 110, ease: "in" },
    { at: 580, reach: 0.6, up: -1.8, turn: 90, stretch: 1.4, size: 1.15, ease: "out" },
    { at: 700, ahead: 0.5, up: 1, turn: 35, ease: "out" },
    { at: 860, ease: "in" },
  ],
};

/** Both stretch over the corner, and their hands meet halfway. */
export const tag: Gesture = {
  impact: 240,
  ms: 420,
  who: [{ at: 240, reach: 0.3, turn: 18, stretch: 1.25, ease: "in" }, { at: 420, ease: "out" }],
  target: [{ at: 240, reach: -0.3, up: 1, turn: -18, ease: "in" }, { at: 420, ease: "out" }],
  marks: [burst(240, { reach: 0.5 }, 0.8)],
};

/** Away to the ropes, so many feet behind, which stretch and fling the runner back. */
export function offTheRopes(feet: number): Gesture {
  const there = Math.min(320, 160 + 14 * feet);
  const [flung, back] = [there + 110, 2 * there + 70];
  const ropes = { ahead: -feet - 1 };
  return {
    impact: flung,
    ms: back,
    who: [
      { at: there, ahead: -feet, turn: -20, stretch: 1.25, ease: "in" },
      { at: flung, ahead: -feet - 0.9, stretch: 0.6, ease: "out" },
      { at: back, ahead: 0.6, turn: 22, stretch: 1.35, ease: "even" },
      { at: back + 200, ease: "out" },
    ],
    marks: [
      {
        shape: "rope",
        poses: [
          { ...ropes, at: there, stretch: 0.4 },
          { ...ropes, at: flung, ahead: -feet - 1.6, stretch: 1.3, ease: "out" },
          { ...ropes, at: flung + 160, stretch: 0.3, opacity: 0, ease: "out" },
        ],
      },
      lines(flung, back, { ahead: -feet }, {}),
    ],
  };
}
