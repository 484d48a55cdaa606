/** A mask drawn from its pattern and three colours, in a box from -50 to 50. */
import type { Mask } from "./wire.gen.ts";

export const INK = "#170d2b";
export const SKIN = "#c98f62";
export const HEAD = "M0-48C26-48 40-30 40-6 40 22 24 48 0 48-24 48-40 22-40-6-40-30-26-48 0-48Z";
const EYE = "M6-4Q12-15 27-12 26 1 14 1 8 1 6-4Z";

/** The right half of each design: what is in the accent colour, then the trim round the eye. */
const PATTERNS: Record<Mask["pattern"], [string, string]> = {
  classic: [
    "M0-47H6L4-20 0-12ZM24 12 36 6 33 20 24 30Z",
    "M2-3Q6-22 35-21 36 6 15 8 5 7 2-3Z",
  ],
  flames: [
    "M0-47Q9-38 5-30 12-32 13-41 21-31 12-22L0-14ZM22 30Q22 17 37 9 35 24 22 36Z",
    "M2-2Q4-17 15-21L22-33 25-23 35-28 33-17 39-14Q33 9 14 8 5 7 2-2Z",
  ],
  star: [
    "M0-46 5-35 17-34 8-26 11-15 0-21ZM30 12 32 17 36 18 31 22 29 28 26 22 21 20 27 17Z",
    "M1-5 11-14 18-24 25-17 38-17 32-5 35 7 21 6 11 12 9 4Z",
  ],
  lightning: [
    "M8-47 21-43 12-33 19-31 0-12 3-27-1-29ZM37 6 24 16 29 19 19 36 35 19 30 16Z",
    "M1-2 10-18 24-19 37-27 32-13 38-11 26 7H10Z",
  ],
  wings: [
    "M0-44Q8-34 0-12ZM9-24Q12-40 26-39 24-28 9-24ZM19 14Q30 14 37 8 34 24 21 30Z",
    "M1-2Q6-20 22-22L36-28Q37-20 33-17L39-16Q39-8 34-6L39-3Q32 9 14 8 5 7 1-2Z",
  ],
  skull: [
    "M0-43Q7-39 4-33 12-36 12-29 6-24 0-27ZM29 9a5 5 0 1 0 .1 0Z",
    "M17-22a15.5 15.5 0 1 0 .1 0ZM0 4 5 14H0ZM0 19H21V37H0Z",
  ],
  sun: [
    "M0-48 4-37 12-44 11-34 23-36 15-27 22-24 9-22Q6-16 0-16ZM22 14 37 10 28 19 34 22 22 26Z",
    "M2-4Q4-20 19-20 35-20 35-6 34 8 18 8 4 8 2-4Z",
  ],
  fangs: [
    "M12-24Q24-28 22-42 34-32 30-22ZM0-46 5-32 0-16Z",
    "M0-6 8-14 37-23 33 0 16 8 6 4ZM8 17 22 12 19 42 13 32Z",
  ],
};

export function Half({ mask }: { mask: Mask }) {
  const [accent, trim] = PATTERNS[mask.pattern];
  return (
    <>
      <path d={accent} fill={mask.accent} />
      <path d={trim} fill={mask.trim} />
      <path d={EYE} fill={INK} />
      <path d="M11-4Q15-10 23-9 21-3 11-4Z" fill="#fff" />
      <circle cx="16" cy="-6" r="2.6" fill={INK} />
    </>
  );
}

export function MaskShape({ mask }: { mask: Mask }) {
  return (
    <>
      <path d={HEAD} fill={mask.base} />
      <Half mask={mask} />
      <g transform="scale(-1 1)">
        <Half mask={mask} />
      </g>
      <ellipse cy="27" rx="13" ry="9" fill={SKIN} stroke={mask.trim} stroke-width="4.5" />
      <path d="M-7 27Q0 30 7 27" fill="none" stroke={INK} stroke-width="2.5" />
      <path d={HEAD} fill="none" stroke={INK} stroke-width="3" />
    </>
  );
}

/** Decoration, sized by the CSS variable --mask. */
export function MaskArt({ mask }: { mask: Mask }) {
  return (
    <svg class="career-mask" viewBox="-50 -50 100 100" aria-hidden="true">
      <MaskShape mask={mask} />
    </svg>
  );
}
