/** A mask or a bare face, turned and with an expression, in a box from -50 to 50. */
import type { Mood } from "../../../table/moments/art/poses.ts";
import { lookOf } from "../face.tsx";
import { Half, INK } from "../mask.tsx";
import type { Costume } from "./costume.ts";

export const SKULL = "M0-48C26-48 40-32 40-8L37 22 20 46Q4 52-14 46L-35 24-40-8C-40-32-26-48 0-48Z";

/** The lips, and the teeth between them. */
const MOUTHS: Record<Mood, [string, string]> = {
  grim: ["M-11 25Q0 20 11 25L10 31Q0 28-10 31Z", "M-9 25.5Q0 22 9 25.5V29Q0 26-9 29Z"],
  roar: ["M-11 21Q0 17 11 21L8 38Q0 42-8 38Z", "M-9 22Q0 19 9 22V26H-9ZM-6 36H6V38H-6Z"],
  pain: ["M-8 21Q0 17 8 21L12 37Q0 33-12 37Z", "M-6 22H6L7 26H-7Z"],
  out: ["M-7 25Q0 21 7 26L5 34Q-2 37-7 32Z", ""],
};
const SHUT: Partial<Record<Mood, string>> = {
  pain: "M26-12 9-4 25 0",
  out: "M11-12 24 0M24-12 11 0",
};

function Side({ costume: { mask, block, skin }, mood }: { costume: Costume; mood?: Mood }) {
  const shut = mood ? SHUT[mood] : "M0 0";
  return (
    <>
      {mask && <Half mask={mask} />}
      {!mask && !shut && (
        <g stroke={INK} stroke-width="2.5">
          <path d="M7-3 27-9Q25 3 14 2Z" fill={lookOf(block)[3] ?? "#fff"} />
          <path d="M16-4v1" stroke-width="6" />
        </g>
      )}
      {shut && <path d="M5-4Q12-17 29-13 27 3 14 2 7 2 5-4Z" fill={skin} />}
      {shut
        ? <path d={shut} fill="none" stroke={INK} stroke-width="4" />
        : <path d="M3-3 6-11 31-18 29-11Z" fill={INK} />}
    </>
  );
}

/** With no mood, it is an empty mask. */
export function Head({ costume, mood, turn }: { costume: Costume; mood?: Mood; turn: number }) {
  const { mask, block, skin } = costume;
  const [, hair, hairColour] = lookOf(block);
  const [lips, teeth] = mood ? MOUTHS[mood] : [];
  return (
    <>
      <path d={SKULL} fill={mask?.base ?? skin} />
      <g clip-path="url(#moment-skull)">
        <g transform={`translate(${turn * 11})`}>
          {[1 - turn * 0.26, -1 - turn * 0.06].map((width) => (
            <g key={width} transform={`scale(${width} 1)`}>
              <Side costume={costume} mood={mood} />
            </g>
          ))}
          {mask && (
            <ellipse cy="29" rx="17" ry="14" fill={skin} stroke={mask.trim} stroke-width="5" />
          )}
          <path d="M1 1 7 12-3 14 2 10Z" fill={INK} />
          <path d={lips} fill={INK} />
          <path d={teeth} fill="#fff" />
        </g>
        <path d="M-20-50Q-40-6-22 18L-8 52H-50V-50Z" fill={INK} opacity=".25" />
        {mask && <path d="M12-42Q28-38 32-24 24-34 12-42Z" fill="#fff" opacity=".8" />}
      </g>
      <path d={SKULL} fill="none" stroke={INK} stroke-width="5" />
      {!mask && <path d={hair} fill={hairColour} stroke={INK} stroke-width="4" />}
    </>
  );
}
