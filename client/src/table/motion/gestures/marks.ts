/** The marks that gestures share. `where` is a pose without its time. */
import type { Mark, Pose, Shape } from "../gesture.ts";

type Where = Omit<Pose, "at">;

/** Where a blow meets its target. */
export const CONTACT = { reach: 1, ahead: -1.2 };
export const ON_TARGET = { reach: 1 };

function spreading(shape: Shape, ms: number, from: number) {
  return (at: number, where: Where = {}, size = 1): Mark => ({
    shape,
    poses: [
      { ...where, at, size: size * from },
      { ...where, at: at + ms * 0.45, size, ease: "out" },
      { ...where, at: at + ms, size: size * 1.12, opacity: 0, ease: "in" },
    ],
  });
}

export const burst = spreading("burst", 230, 0.55);
export const ring = spreading("ring", 340, 0.4);
export const dust = spreading("dust", 440, 0.55);
export const sparks = spreading("sparks", 480, 0.5);
export const guard = spreading("guard", 460, 0.75);

/** The trail of a limb or a weapon, swung through so many degrees. */
export function arc(at: number, sweep: number, where: Where = {}, size = 1): Mark {
  return {
    shape: "arc",
    poses: [
      { ...where, at: Math.max(0, at - 110), size, turn: -sweep, opacity: 0.5 },
      { ...where, at, size, turn: 0, ease: "in" },
      { ...where, at: at + 200, size: size * 1.1, turn: sweep / 3, opacity: 0, ease: "out" },
    ],
  };
}

/** Speed lines behind a body that goes from one place to another. */
export function lines(start: number, end: number, from: Where, to: Where): Mark {
  return {
    shape: "lines",
    poses: [
      { ...from, at: start, opacity: 0, stretch: 0.6 },
      { ...to, at: end, stretch: 1.2, ease: "in" },
      { ...to, at: end + 150, opacity: 0, ease: "out" },
    ],
  };
}

/** A shot or a ball of chi, which flies from `who` to there. */
export function bolt(start: number, end: number, to: Where, size = 1): Mark {
  return {
    shape: "bolt",
    poses: [
      { at: start, ahead: 1.6, size: size * 0.7 },
      { ...to, at: end, size, stretch: 1.3, ease: "even" },
      { ...to, at: end + 40, size, opacity: 0 },
    ],
  };
}
