/** Path data for marks, in feet, pointing along x. A shape's paths are drawn back to front. */
import type { Shape } from "./gesture.ts";

function polar(turns: number, radius: number): string {
  const angle = turns * 2 * Math.PI;
  return `${(radius * Math.cos(angle)).toFixed(2)} ${(radius * Math.sin(angle)).toFixed(2)}`;
}

/** A star with a point for each of the radii. */
export function star(radii: number[], inner: number): string {
  const points = radii.flatMap((radius, place) => [
    polar(place / radii.length, radius),
    polar((place + 0.5) / radii.length, inner),
  ]);
  return `M${points.join("L")}Z`;
}

/** Discs of those sizes, spaced round a circle and a little uneven. */
export function discs(sizes: number[], radius: number): string {
  return sizes.map((size, place) =>
    `M${polar((place + 0.3 * (place % 3)) / sizes.length, radius + 0.5 * (place % 2))}` +
    `m${-size} 0a${size} ${size} 0 1 0 ${2 * size} 0a${size} ${size} 0 1 0 ${-2 * size} 0`
  ).join("");
}

/** Slivers that fly out from the middle. */
export function rays(count: number, from: number, to: number, width = 0.018): string {
  return Array.from({ length: count }, (_, place) => {
    const [turns, tip] = [(place + 0.3) / count, to - 0.45 * (place % 2)];
    return `M${polar(turns, from)}L${polar(turns - width, tip)}L${polar(turns + width, tip)}Z`;
  }).join("");
}

export const SHAPES: Record<Shape, string[]> = {
  burst: [
    star([1.8, 1.1, 1.6, 1, 1.4, 1.2, 1.7, 1, 1.5, 1.2], 0.65),
    star([1, 0.6, 0.9, 0.6, 0.8, 0.7, 0.9], 0.38),
  ],
  ring: ["M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0m.22 0a2.78 2.78 0 1 1 5.56 0a2.78 2.78 0 1 1-5.56 0"],
  arc: ["M-.6-3A3.1 3.1 0 0 1 2.9 1.1L1.7.8A3.4 3.4 0 0 0-.6-3Z"],
  lines: ["M-1.3-1.1-4.6-1-1.3-.85ZM-1.8-.14-6 0-1.8.14ZM-1.3.85-4.2 1-1.3 1.1Z"],
  dust: [discs([0.5, 0.3, 0.42, 0.26, 0.55, 0.32, 0.44, 0.24, 0.38], 2.1)],
  guard: ["M1.1-1.9A2.15 2.15 0 0 1 1.1 1.9 3.1 3.1 0 0 0 1.1-1.9Z"],
  bolt: ["M0-.3a.3.3 0 0 1 0 .6L-3 0Z"],
  sparks: [rays(10, 1.7, 2.9)],
  figure: [
    "M-.32-1a.32.32 0 1 0 .64 0 .32.32 0 1 0-.64 0M-.3-.62.3-.62 1.15-1.05 1.25-.8.35-.2.3.2.95 1.1.7 1.28 0 .5-.8 1.2-1 .98-.3.2-.35-.2-1.25-.45-1.18-.72Z",
  ],
  rope: ["M1-4.5Q-2.6 0 1 4.5Q-1.9 0 1-4.5Z"],
};
