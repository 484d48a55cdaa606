/** A dog has one pose, a lunge, and is thrown about whole. */
import { Placed, type Placing } from "../../../table/moments/art/figure.tsx";
import { POSES } from "../../../table/moments/art/poses.ts";
import { INK } from "../mask.tsx";

const FAR_LEGS =
  "M50 10 112 26 150 8 162 20 114 48 40 44ZM-70 10-44 56-70 84-50 100H-80L-96 80-80 52-104 20Z";
const BODY =
  "M-104-22Q-150-30-166-78-136-48-96-44-40-40 10-58L50-84 52-122 76-96 100-96 116-80 158-72 160-54 116-48 150-28 142-18 96-30Q90 10 66 30L84 72 112 90V100H82L58 74 34 42Q-10 40-52 14-62 44-104 56L-136 86-128 100H-156L-158 82-126 40Q-120 0-104-22Z";
const MUSCLES = "M30-30Q20 10 36 40M-52 14Q-50-16-76-26M-4-10-8 20M-20-12-24 12M88-84 112-72";

export function Dog(placing: Placing) {
  const { mood } = POSES[placing.pose];
  const tilt = { out: 180, pain: -40, grim: 0, roar: -8 }[mood];
  return (
    <Placed {...placing} tilt={tilt} floor={100}>
      <g stroke={INK} stroke-width="6">
        <path d={FAR_LEGS} fill="#4e3119" />
        <path d={BODY} fill="#9a6a3e" />
        <path d={BODY} fill="url(#moment-dots)" />
        <path d={MUSCLES} fill="none" stroke-width="4" />
        <path d="M44-76 90-22" stroke="#d81e3a" stroke-width="13" />
        <path d="M124-49l6 10 5-11 7 11 6-13M94-78l14 6-12 4Z" fill="#fff" stroke-width="2" />
      </g>
    </Placed>
  );
}
