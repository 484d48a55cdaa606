/** A face drawn from a number, in a box from -50 to 50. Its last two digits choose the head. */
import type { Era } from "../../game.ts";
import { HEADS } from "./heads.ts";

const INK = "#1d1420";
const SKINS = ["#f0c9a0", "#e2b083", "#cf9765", "#b57a4c", "#8f5a36"];
const HAIRS = ["#1f1a22", "#1f1a22", "#33221c", "#4f2f1e", "#8a8790", "#e4e0dc"];
const GROUNDS = ["#e9c46a", "#7cc4b8", "#e79a86", "#9fb4dd", "#c4a6d6", "#b5c98a"];
const CLOTHES = ["#2b3a67", "#8f2430", "#1f6650", "#3b3340", "#b5651d", "#5b3a86"];
const JAWS = [
  "M-20-10Q-20-29 0-29t20 19Q20 21 0 22-20 21-20-10z",
  "M-20-10Q-20-29 0-29t20 19Q20 12 0 23-20 12-20-10z",
  "M-20-10Q-20-29 0-29t20 19l-1 22Q12 23 0 23t-19-11z",
  "M-20-10Q-20-29 0-29t20 19Q28 23 0 23T-20-10z",
];
const BROWS = ["M4-10q5-3 10 0", "M4-8l10-4", "M4-12l10 3", "M4-10h10"];
const NOSES = ["M0-3-3 6h4", "M-3 5q3 3 6 0", "M1-4q5 10-2 11"];
const MOUTHS = ["M-6 13q6 4 12 0", "M-5 14H5", "M-6 15q6-4 12 0", "M-5 14q7 2 11-3"];
const BEARDS = [
  "",
  "",
  "M0 8q8-2 12 5Q4 13 0 10q-4 3-12 3 4-7 12-5z",
  "M-4 18h8L0 32zM0 8q10-1 10 14Q7 10 0 10t-10 12Q-10 7 0 8z",
  "M-20 0q3 10 11 10 9-4 18 0 8 0 11-10Q22 28 0 31-22 28-20 0zM-7 12q7 9 14 0z",
];
const COLLARS: Record<Era, string> = {
  modern: "M-9 24 0 33l9-9 5 3-7 12-7-6-7 6-7-12z",
  ancient: "M9 23l5 3-21 22-6-1zM-9 23l9 10-3 4-11-11z",
};
const GLASSES = "M9-10a6.5 6.5 0 1 0 .1 0M-9-10a6.5 6.5 0 1 0 .1 0M-2.5-4h5";

/** Different heads, from those that suit the era if there is one. */
export function randomFaces(count: number, era?: Era): number[] {
  return [...HEADS.keys()].filter((head) => !era || HEADS[head].era === era)
    .map((head) => Math.floor(Math.random() * 9_999_999) * 100 + head)
    .sort((one, other) => one - other).slice(0, count);
}

export function CastFace({ face }: { face: number }) {
  const { era, behind, hair, hat, trim, painted } = HEADS[face % 100 % HEADS.length];
  let rest = Math.floor(face / 100);
  const next = <Each,>(choices: Each[]): Each => {
    const chosen = choices[rest % choices.length];
    rest = Math.floor(rest / choices.length);
    return chosen;
  };
  const [skin, tint, brow, mouth] = [next(SKINS), next(HAIRS), next(BROWS), next(MOUTHS)];
  const [beard, bespectacled] = [next(BEARDS), next([false, false, false, era === "modern"])];
  return (
    <g stroke={INK} stroke-width="1.6" stroke-linejoin="round" stroke-linecap="round">
      <circle r="49" fill={next(GROUNDS)} />
      <path d={behind} fill={tint} />
      <path d="M-35 34.3Q-28 27-10 24h20q18 3 25 10.3a49 49 0 0 1-70 0z" fill={next(CLOTHES)} />
      <path d="M-8 16v9l8 8 8-8v-9zM-20-6q-7-2-4 7l5 4zM20-6q7-2 4 7l-5 4z" fill={skin} />
      <path d={COLLARS[era]} fill="#f6efdc" />
      <path d={painted ? JAWS[rest % 2] : next(JAWS)} fill={skin} />
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <ellipse
            cx="12"
            cy="6"
            rx="4"
            ry="2.5"
            fill="#d9433a"
            opacity={painted ? 0.3 : 0.12}
            stroke="none"
          />
          <path d="M4.5-3.5q4.5-4.5 9 0-4.5 3.5-9 0z" fill="#fff" stroke-width="1" />
          <circle cx="8.8" cy="-3.8" r="1.2" fill={INK} />
          <path d={brow} fill="none" stroke-width={painted ? 1.3 : 2.4} />
        </g>
      ))}
      {!painted && <path d={beard} fill={tint} fill-rule="evenodd" stroke-width="1" />}
      {painted && <path d="M-6 13q4-3 6-1 2-2 6 1-6 7-12 0z" fill="#c2253c" stroke-width=".8" />}
      <path
        d={`${next(NOSES)}${painted ? "" : mouth}${bespectacled ? GLASSES : ""}`}
        fill="none"
        stroke-width="1.3"
      />
      <path d={hair} fill={tint} />
      {hat && <path d={hat[0]} fill={hat[1]} />}
      {trim && <path d={trim[0]} fill={trim[1]} stroke-width="1" />}
    </g>
  );
}
