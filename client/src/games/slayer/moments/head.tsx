/** A look's head with an expression, in the box of its portrait. */
import type { Mood } from "../../../table/moments/art/poses.ts";
import { INK, type Look } from "../art/looks.ts";

export const SKIN = "#ecd3ac";

const GLARE = "M2-4 15-11 14-7 3-2ZM4-1 14-4Q11 2 4-1Z";
/** The right brow and eye, then the mouth. */
const FACES: Record<Mood, [string, string]> = {
  grim: [GLARE, "M-6 14Q0 10 6 14 0 13-6 14Z"],
  roar: [GLARE, "M-5 11Q0 9 5 11L4 18Q0 20-4 18Z"],
  pain: ["M3-10 14-6 3-8ZM13-4 4-1 13 1 8-1Z", "M-4 11Q0 9 4 11L6 18Q0 16-6 18Z"],
  out: ["M3-9 13-6 3-8ZM4-2Q9 3 14-2 9 1 4-2Z", "M-3 13Q0 11 3 13 0 18-3 13Z"],
};

export function Head({ look, mood, turn }: { look: Look; mood: Mood; turn: number }) {
  const [eye, mouth] = FACES[mood];
  return (
    <g fill={INK} stroke={INK} stroke-width="1">
      <path d={look.behind} transform="scale(-1 1)" />
      <path
        d="M0-25C12-25 18-16 18-4L15 12 5 22H-3L-15 12-18-4C-18-16-12-25 0-25Z"
        transform={`scale(${look.broad ? 1.12 : 1} 1)`}
        fill={SKIN}
        stroke-width="2"
      />
      <path d="M-17-8-9 6-3 22-15 12Z" opacity=".2" stroke="none" />
      <g transform={`translate(${turn * 4})`}>
        <path d={eye} transform={`scale(${1 - turn * 0.2} 1)`} />
        <path d={eye} transform="scale(-1 1)" />
        <path d={`M1 1 3 7H-1L2 6Z${mouth}`} />
      </g>
      <path d={look.ink} />
      {look.accent && <path d={look.accent[1]} fill={look.accent[0]} stroke-width="1.4" />}
      <path d={look.lines} fill="none" stroke-width="1.8" />
    </g>
  );
}
