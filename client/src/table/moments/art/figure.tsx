/** What every game's figures share: their placing, their inked parts, their hands. */
import type { ComponentChildren } from "preact";
import type { Body, Limb } from "./body.ts";
import type { Hand, PoseName } from "./poses.ts";
import type { Point } from "./strokes.ts";

export interface Placing {
  pose: PoseName;
  /** Where its hips are, or, if it `stands`, the floor beneath them. */
  at: Point;
  stands?: boolean;
  size?: number;
  west?: boolean;
  tilt?: number;
}

interface Props extends Placing {
  /** How far below the hips its feet are. */
  floor: number;
  children: ComponentChildren;
}

export function Placed({ at: [x, y], stands, size = 1, west, tilt = 0, floor, children }: Props) {
  const transform = `translate(${x} ${y}) scale(${west ? -size : size} ${size}) rotate(${tilt})
    translate(0 ${stands ? -floor : 0})`;
  return <g transform={transform} stroke-linejoin="round" stroke-linecap="round">{children}</g>;
}

/** The whole body but its head, hands and feet, as one path. */
export function silhouette({ torso, neck, arms, legs }: Body): string {
  const limbs = [...arms, ...legs].flatMap(({ upper, lower }: Limb) => [upper, lower]);
  return [torso, neck, ...limbs].map((part) => part.band()).join("");
}

/** The shape, then the lines between the fingers. */
const HANDS: Record<Hand, [string, string]> = {
  fist: [
    "M-3-9 7-14Q15-20 22-15L30-14Q36-12 34-6 37-2 34 2 36 7 32 9 33 15 26 16L10 15-3 9Z",
    "M34-6 24-6M34 2 24 1M32 9 23 8M22-15Q25-8 18-3L11-5",
  ],
  open: [
    "M-3-8 6-12 14-25Q20-29 21-23L17-11 38-17Q45-15 40-10L26-5 45-5Q50-1 44 2L27 3 42 10Q45 15 38 15L24 10 32 20Q32 25 26 22L13 13-3 8Z",
    "M9-5Q15-2 14 5",
  ],
  palm: [
    "M-3-8 6-11 16-20Q23-22 22-16L18-10 41-9Q47-7 44-3 49 0 44 3 44 8 38 8 36 12 30 12L10 12-3 8Z",
    "M44-3H27M44 3H27M38 8H26M8-4Q14-3 18-10",
  ],
};

export function HandArt({ hand, skin, ink }: { hand: Hand; skin: string; ink: string }) {
  return (
    <g stroke={ink}>
      <path d={HANDS[hand][0]} fill={skin} stroke-width="3.2" />
      <path d={HANDS[hand][1]} fill="none" stroke-width="1.8" />
    </g>
  );
}
