/** The ink painting's look: paper, a vermilion sun, washed hills and dry strokes. */
import { Lettering, type Letters } from "../../../table/moments/art/lettering.tsx";
import {
  along,
  brush,
  curve,
  dryBrush,
  type Point,
  scatter,
  shape,
  speedLines,
  toward,
} from "../../../table/moments/art/strokes.ts";
import { deferrable } from "../../../ui/slices.tsx";
import { INK, PAPER, VERMILION } from "../art/looks.ts";

const SUNS = [VERMILION, "#2f7560", "#d9a441", VERMILION];
/** This tone is a blow, with lines of speed in place of bamboo. */
export const FIERCE = 3;

function hills(seed: number, height: number): string {
  const peaks = along(14, (share, index): Point => {
    const toEdge = 0.25 + Math.abs(share - 0.5) * 1.5;
    return [share * 900, -height * toEdge * (index % 2 ? 0.6 + scatter(index + seed) * 0.6 : 0.3)];
  });
  return shape([...curve(peaks, 70), [900, 0], [0, 0]]);
}

const Bamboo = deferrable(({ foot, lean }: { foot: Point; lean: number }) => {
  const joints = along(7, (_, joint) => {
    const [from, to] = [toward(foot, lean, joint * 104), toward(foot, lean, joint * 104 + 98)];
    const leaves = joint < 2 ? [] : along(3, (_, leaf) => {
      const angle = (lean < -90 ? 125 : -25) + leaf * 26 + scatter(joint + leaf) * 20;
      const tip = toward(to, angle, 60 + scatter(joint * 5 + leaf) * 45);
      return brush(curve([toward(to, angle, 12), tip]), 13);
    });
    return brush(curve([from, to]), 15, [1, 0.7, 0.65, 0.7, 1]) + leaves.join("");
  });
  return <path d={joints.join("")} fill={INK} opacity=".7" />;
});

/** Drops thrown from a point. */
function SplashArt(
  { at, radius, colour = INK }: { at: Point; radius: number; colour?: string },
) {
  const drops = along(34, (share, index) => {
    const [angle, reach] = [
      share * 360 + scatter(index) * 20,
      radius * (0.4 + scatter(index * 3) * 0.6),
    ];
    const [x, y] = toward(at, angle + 4, reach * 1.25);
    const size = 1.5 + scatter(index * 7) ** 3 * 7;
    return brush(curve([at, toward(at, angle, reach)]), radius / 9, [1, 0.9, 0.4, 0.15, 0]) +
      `M${x} ${y}a${size} ${size} 0 1 0 .1 0Z`;
  });
  return <path class="struck" d={drops.join("")} fill={colour} />;
}

/** One turn of the brush, left open. */
function CircleArt({ at, radius }: { at: Point; radius: number }) {
  const track = along(48, (share) => toward(at, 130 + share * 400, radius * (1 + share * 0.05)));
  return <path d={dryBrush(track, radius / 5)} fill={INK} />;
}

function SweepArt({ through, width }: { through: Point[]; width: number }) {
  return <path d={dryBrush(curve(through, 28), width, 22)} fill={INK} opacity=".85" />;
}

function BackdropArt({ tone, centre, floor }: { tone: number; centre: Point; floor: number }) {
  const radius = floor * 0.36;
  const sun = along(60, (share, index) => toward(centre, share * 360, radius + scatter(index) * 4));
  return (
    <>
      <path d="M0 0H900V1200H0Z" fill={PAPER} />
      <linearGradient id="moment-mist" x2="0" y2="1">
        <stop stop-color={INK} stop-opacity=".5" />
        <stop offset="1" stop-color={INK} stop-opacity="0" />
      </linearGradient>
      <path d={shape(sun)} fill={SUNS[tone % SUNS.length]} opacity=".9" />
      <g transform={`translate(0 ${floor})`} fill="url(#moment-mist)">
        <path d={hills(tone, floor * 0.75)} opacity=".6" />
        <path d={hills(tone + 9, floor * 0.4)} />
        <Sweep through={[[-20, 40], [300, 30], [1100, 44]]} width={46} />
      </g>
      {tone === FIERCE ? <path d={speedLines(centre, 250, 60, 0.5)} fill={INK} /> : (
        <>
          <Bamboo foot={[60, floor + 30]} lean={-87} />
          <Bamboo foot={[860, floor + 70]} lean={-94} />
        </>
      )}
    </>
  );
}

/** A loaded brush, dragged across. */
function StripArt({ at: [x, y], width, height }: { at: Point; width: number; height: number }) {
  const count = Math.ceil(height / 5);
  const bristles = along(count, (share, index) => {
    const [start, end] = [x - scatter(index) * 16, x + width + scatter(index * 3) * 34 - 6];
    const level = y + 3 + share * (height - 6);
    const track = curve([[start, level + 1], [x + width / 2, level - 1], [end, level + 1]], 30);
    return brush(track, 10, [0.3, ...Array(14).fill(1), 0.6, 0]);
  });
  return <path d={bristles.join("")} fill={INK} />;
}

export function Text(letters: Letters) {
  return <Lettering {...letters} font="Figures, Marcellus, Georgia, serif" />;
}

/** A number, stamped in the corner. */
export function Seal({ word, count }: { word: string; count: number }) {
  return (
    <g class="struck">
      <g transform="rotate(5 800 345)">
        <rect
          x="732"
          y="277"
          width="136"
          height="136"
          rx="10"
          fill={VERMILION}
          stroke={PAPER}
          stroke-width="5"
        />
        <rect
          x="742"
          y="287"
          width="116"
          height="116"
          rx="4"
          fill="none"
          stroke={PAPER}
          stroke-width="2"
        />
        <Text at={[800, 318]} size={28} room={104} fill={PAPER}>{word}</Text>
        <Text at={[800, 391]} size={84} room={104} fill={PAPER}>{`${count}`}</Text>
      </g>
    </g>
  );
}

export const Splash = deferrable(SplashArt);
export const Circle = deferrable(CircleArt);
export const Sweep = deferrable(SweepArt);
export const Strip = deferrable(StripArt);
export const Backdrop = deferrable(BackdropArt);
