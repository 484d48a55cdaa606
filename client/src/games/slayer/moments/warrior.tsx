/** A full figure in loose clothes: a wash of colour under brush strokes. */
import type { ComponentChildren } from "preact";
import {
  type Body,
  bodyIn,
  type Limb,
  MUSCLES,
  type Outline,
} from "../../../table/moments/art/body.ts";
import { HandArt, Placed, type Placing, silhouette } from "../../../table/moments/art/figure.tsx";
import { POSES } from "../../../table/moments/art/poses.ts";
import {
  along,
  brush,
  curve,
  dryBrush,
  type Point,
  PRESSED,
  shape,
  toward,
} from "../../../table/moments/art/strokes.ts";
import type { Surface } from "../../../table/moments/art/surface.ts";
import { deferrable } from "../../../ui/slices.tsx";
import { INK, LOOKS, PAPER, VERMILION } from "../art/looks.ts";
import { Head, SKIN } from "./head.tsx";

const CLOTH: Outline = {
  torso: [[38, 35, 31, 37, 43, 48, 49, 38], [40, 36, 31, 38, 44, 48, 49, 38]],
  upperArm: [[17, 19, 18, 21, 17, 17], [19, 22, 21, 23, 22, 19]],
  forearm: MUSCLES.forearm,
  thigh: [[24, 29, 28, 31, 25, 21], [25, 30, 33, 32, 28, 22]],
  shin: [[21, 27, 28, 22, 11, 10, 9], [22, 22, 24, 20, 11, 9, 9]],
};
const SLIPPER = "M-9-2H9Q16 8 28 10 40 11 42 16L38 21H-11Q-15 10-9-2Z";
const TROUSERS = "#3b3631";
const CHARCOAL = "#4a443e";

interface PartProps {
  of: Surface;
  fill: string;
  folds?: string;
  children?: ComponentChildren;
}

function Part({ of, fill, folds, children }: PartProps) {
  const dark = fill === TROUSERS;
  return (
    <>
      <path d={of.band()} fill={fill} />
      <path d={dryBrush(of.edge(-of.dark * 0.45, 0.05, 0.9), 13, 4)} fill={PAPER} opacity=".3" />
      {children}
      <path d={of.shadow(0.8)} opacity={dark ? 0.7 : 0.25} />
      <path d={brush(of.edge(of.dark, 0, 1.1), fill === SKIN ? 5 : 10, PRESSED)} />
      <path d={brush(of.edge(-of.dark, 1.05, 0.05), 4.5, PRESSED)} />
      <path d={folds} fill={dark ? PAPER : INK} opacity={dark ? 0.55 : 1} />
    </>
  );
}

function creases(of: Surface): string {
  return of.line(3.4, 0.95, 0.9, 0.72, 0.2, 0.4, -0.35) +
    of.line(2.4, 0.98, 0.7, 0.9, 0, 0.74, -0.6) +
    of.line(2.6, 0.12, 0.8, 0.28, 0.3, 0.5, 0.15);
}

function ArmArt({ arm, robe }: { arm: Body["arms"][number]; robe: string }) {
  const { upper, lower, end, hand } = arm;
  const sleeve = lower.patch(-0.12, -1.5, 0.2, -1.25, 0.52, -1.9, 0.46, 1.5, 0.2, 1.1, -0.05, 1.3);
  const cuff = lower.patch(0.42, -1.7, 0.58, -2.1, 0.56, 1.8, 0.38, 1.4);
  return (
    <>
      <Part of={lower} fill={SKIN} />
      <path d={sleeve} fill={robe} stroke={INK} stroke-width="3" />
      <Part of={upper} fill={robe} folds={creases(upper)} />
      <path d={cuff} fill={PAPER} stroke={INK} stroke-width="3" />
      <g transform={`${end} scale(.9)`}>
        <HandArt hand={hand} skin={SKIN} ink={INK} />
      </g>
    </>
  );
}

function LegArt({ leg: { upper, lower, end } }: { leg: Limb }) {
  const wraps = [0.68, 0.78, 0.88].map((t) => lower.line(2.6, t, -1, t + 0.03, 0, t + 0.08, 1));
  return (
    <>
      <Part of={upper} fill={TROUSERS} folds={creases(upper)} />
      <Part of={lower} fill={TROUSERS} folds={lower.line(3, 0.1, 0.5, 0.35, 0.4, 0.58, 0)}>
        <path d={lower.band(0.64)} fill={PAPER} />
        <path d={wraps.join("")} />
      </Part>
      <g transform={end}>
        <path d={SLIPPER} stroke={INK} stroke-width="3" />
        <path d="M-10 19H37" stroke={PAPER} stroke-width="2" />
      </g>
    </>
  );
}

function streamer(from: Point, wind: number, length: number): Point[] {
  const waves = [0, -16, 8, -9, 5];
  return curve(along(4, (share, index) => toward(from, wind + waves[index], length * share)), 18);
}

/** The robe's skirt hangs from the waist, and the wind takes its hem. */
function Skirt({ torso, wind, robe }: { torso: Surface; wind: number; robe: string }) {
  const folds = along(3, (share, index) => {
    const from = torso.at(0.24, 0.95 - share * 1.9);
    const middle = toward(from, torso.angle(0) + 165 + share * 35, 42);
    return curve([from, middle, toward(middle, wind - 50 + share * 46, 34 + index * index * 8)]);
  });
  const hem = folds.map((fold) => fold.at(-1)!);
  return (
    <>
      <path d={shape([...folds[0], ...hem, ...folds[3].toReversed()])} fill={robe} />
      <path d={folds.map((fold) => brush(fold, 5, PRESSED)).join("")} />
      <path d={brush(curve(hem, 16), 7)} />
    </>
  );
}

function TorsoArt(
  { body: { torso, neck }, robe, sash }: { body: Body; robe: string; sash: string },
) {
  const folds = torso.line(3.5, 0.32, -0.3, 0.5, -0.6, 0.75, -0.7) +
    torso.line(3, 0.32, 0.4, 0.48, 0.6, 0.66, 0.62) +
    torso.line(2.4, 0.32, 0, 0.42, 0.2, 0.56, 0.25);
  // deno-fmt-ignore
  const collar = torso.patch(
    1.1, -0.56, 1.12, -0.36, 0.82, 0, 1.12, 0.36, 1.1, 0.56, 0.7, 0.1, 0.3, -0.45, 0.3, -0.75, 0.72, -0.14,
  );
  return (
    <>
      <Part of={neck} fill={SKIN} />
      <Part of={torso} fill={robe} folds={folds}>
        <path d={torso.patch(1.15, -0.4, 0.8, 0, 1.15, 0.4)} fill={SKIN} />
        <path d={collar} fill={PAPER} stroke={INK} stroke-width="2.4" />
        <path d={torso.band(0.16, 0.32)} fill={sash} stroke={INK} stroke-width="2.4" />
      </Part>
    </>
  );
}

const Face = deferrable(Head);
const Arm = deferrable(ArmArt);
const Leg = deferrable(LegArt);
const Torso = deferrable(TorsoArt);

/** Someone whose look is not known is the fighter in the straw hat. */
function WarriorArt({ look: number = 8, ...placing }: Placing & { look?: number }) {
  const [look, pose] = [LOOKS[number], POSES[placing.pose]];
  const body = bodyIn(pose, CLOTH, look.broad ? 1.12 : 0.92);
  const robe = look.robe === INK ? CHARCOAL : look.robe;
  const sash = robe === VERMILION ? INK : VERMILION;
  const knot = body.torso.at(0.26, -0.6);
  const tails = [streamer(knot, pose.wind + 14, 190), streamer(knot, pose.wind - 6, 150)];
  const outline = silhouette(body);
  return (
    <Placed {...placing} floor={body.floor}>
      <g fill={INK}>
        <path d={outline} fill="none" stroke={PAPER} stroke-width="13" />
        <path
          d={tails.map((tail) => brush(tail, 17, PRESSED)).join("")}
          fill={sash}
          stroke={INK}
          stroke-width="1.5"
        />
        <path d={outline} fill="none" stroke={INK} stroke-width="3" />
        <Arm arm={body.arms[1]} robe={robe} />
        <Leg leg={body.legs[1]} />
        <Leg leg={body.legs[0]} />
        <Skirt torso={body.torso} wind={pose.wind} robe={robe} />
        <Torso body={body} robe={robe} sash={sash} />
        <g transform={`${body.head} scale(1.38)`}>
          <Face look={look} mood={pose.mood} turn={pose.turn} />
        </g>
        <Arm arm={body.arms[0]} robe={robe} />
      </g>
    </Placed>
  );
}

export const Warrior = deferrable(WarriorArt);
