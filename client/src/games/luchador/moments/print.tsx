/** The printed poster's look: rays, halftone, ropes and block capitals. */
import { Lettering, type Letters } from "../../../table/moments/art/lettering.tsx";
import {
  along,
  burst,
  type Point,
  scatter,
  shape,
  speedLines,
  toward,
} from "../../../table/moments/art/strokes.ts";
import { deferrable } from "../../../ui/slices.tsx";
import { INK } from "../mask.tsx";
import { SKULL } from "./head.tsx";

export const PAPER = "#fff4dc";
export const GOLD = "#ffc629";
export const PINK = "#e5175f";

/** The ground, its rays and its dots. */
const TONES = [
  [GOLD, "#ffe27a", PINK],
  ["#17b8b0", "#7fe3d2", "#25419c"],
  [PINK, "#ff6a8f", "#4a1166"],
  ["#4a2a8c", "#6f49bd", INK],
];

/** What the figures refer to. */
export function Inks() {
  return (
    <defs>
      <pattern
        id="moment-dots"
        width="5"
        height="5"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <circle cx="2.5" cy="2.5" r="1.15" fill={INK} opacity=".5" />
      </pattern>
      <clipPath id="moment-skull">
        <path d={SKULL} />
      </clipPath>
    </defs>
  );
}

export function rays(centre: Point, reach = 1100): string {
  const ray = (
    angle: number,
  ) => [centre, toward(centre, angle, reach), toward(centre, angle + 9, reach)];
  return along(19, (_, index) => shape(ray(index * 18))).join("");
}

/** Rings of dots that swell outward. */
function Halftone({ centre: [x, y], colour }: { centre: Point; colour: string }) {
  return (
    <g fill="none" stroke={colour} stroke-linecap="round" stroke-dasharray="0 18">
      {along(
        20,
        (share, ring) => (
          <circle key={ring} cx={x} cy={y} r={230 + ring * 17} stroke-width={1 + share * 16} />
        ),
      )}
    </g>
  );
}

const CROWD = along(27, (_, index) => {
  const [x, y] = [index * 34 - 10, -34 - scatter(index) * 22];
  const arm = index % 3 ? "" : `M${x + 12} ${y + 22}l10-50a7 7 0 1 1 9 2l-7 54Z`;
  return `M${x} ${y - 13}a13 14 0 1 1-.1 0ZM${x - 24} 2V${y + 30}q24-32 48 0V2Z${arm}`;
}).join("");

export function Backdrop({ tone, centre, floor }: { tone: number; centre: Point; floor: number }) {
  const [ground, light, dots] = TONES[tone % TONES.length];
  const ropes = [PINK, PAPER, "#17b8b0"].map((colour, index) => {
    const y = -26 - index * 42;
    const d = `M-20 ${y}Q450 ${y + 22} 920 ${y - 22}`;
    return (
      <g key={colour} fill="none">
        <path d={d} stroke={INK} stroke-width="13" />
        <path d={d} stroke={colour} stroke-width="7" />
      </g>
    );
  });
  return (
    <>
      <Inks />
      <path d="M0 0H900V1200H0Z" fill={ground} />
      <path d={rays(centre)} fill={light} />
      <Halftone centre={centre} colour={dots} />
      <path d={speedLines(centre, 300, 26, 0.35)} fill={PAPER} />
      <g transform={`translate(0 ${floor})`}>
        <path d={CROWD} fill="#25143f" />
        {ropes}
        <path d="M-9 0H909V500H-9Z" fill="#f1dfb6" stroke={INK} stroke-width="6" />
        <path d="M0 0H900V22Q450 70 0 22ZM0 150Q450 90 900 150V500H0Z" fill="url(#moment-dots)" />
      </g>
    </>
  );
}

export function Strip({ at: [x, y], width, height }: { at: Point; width: number; height: number }) {
  const d = `M${x + 12} ${y}h${width - 12}l-12 ${height}H${x}Z`;
  return (
    <>
      <path d={d} fill={PINK} transform="translate(5 4)" />
      <path d={d} fill={INK} />
    </>
  );
}

export function Text({ children, ...letters }: Letters) {
  return (
    <Lettering {...letters} font="Anton, Impact, sans-serif">{children.toUpperCase()}</Lettering>
  );
}

function ImpactArt({ at, radius }: { at: Point; radius: number }) {
  return (
    <g class="struck">
      <path d={burst(at, radius)} fill={PAPER} stroke={INK} stroke-width="6" />
      <path d={burst(at, radius * 0.66, 9)} fill={GOLD} />
    </g>
  );
}

export const Impact = deferrable(ImpactArt);

/** A panel covers the number that rises from the token. */
export function Loss({ loss }: { loss: number }) {
  return (
    <g transform="rotate(8 790 330)">
      <Impact at={[790, 330]} radius={105} />
      <Text at={[790, 362]} size={84} room={130} fill={PINK} outline={INK}>{`-${loss}`}</Text>
    </g>
  );
}

/** They circle a dazed head. */
export function Stars({ at }: { at: Point }) {
  const stars = [-195, -155, -115, -75].map((angle) => burst(toward(at, angle, 88), 22, 5));
  return <path class="struck" d={stars.join("")} fill={GOLD} stroke={INK} stroke-width="4" />;
}
