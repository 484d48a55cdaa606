import { t } from "../text.ts";

const SQUARE = "M5 2h22q3 0 3 3v22q0 3-3 3H5q-3 0-3-3V5q0-3 3-3z";
const HEXAGON = "M16 1l13.5 7.5v15L16 31 2.5 23.5v-15z";

/** In a box of 32 by 32. */
export function dieOutline(sides: number): string {
  return sides === 6 ? SQUARE : HEXAGON;
}

export function Die({ sides, value }: { sides: number; value: number }) {
  return (
    <svg class="die" viewBox="0 0 32 32" role="img" aria-label={t("ui.die", { sides, value })}>
      <path d={dieOutline(sides)} />
      <text x="16" y="21.5">{value}</text>
    </svg>
  );
}
