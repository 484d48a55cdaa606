/** A full figure in flat inks, with a heavy key line and halftone shadows. */
import type { ComponentChildren } from "preact";
import { type Body, bodyIn, type Limb, MUSCLES } from "../../../table/moments/art/body.ts";
import { HandArt, Placed, type Placing, silhouette } from "../../../table/moments/art/figure.tsx";
import { POSES } from "../../../table/moments/art/poses.ts";
import { along, brush, curve, shape, toward } from "../../../table/moments/art/strokes.ts";
import type { Surface } from "../../../table/moments/art/surface.ts";
import { deferrable } from "../../../ui/slices.tsx";
import { INK } from "../mask.tsx";
import { type Costume, costumeOf, type Looks } from "./costume.ts";
import { Dog } from "./dog.tsx";
import { Head } from "./head.tsx";

const BOOT = "M-11-8H11Q13 4 26 8 41 10 42 21H-14Q-17 8-11-8Z";

interface PartProps {
  of: Surface;
  fill: string;
  /** Muscles, in ink. */
  lines?: string;
  /** Where its edge lines start, so that it grows out of what it is joined to. */
  from?: number;
  children?: ComponentChildren;
}

function Part({ of, fill, lines = "", from = 0, children }: PartProps) {
  const edges = brush(of.edge(of.dark, from), 6) + brush(of.edge(-of.dark, from), 3.5);
  return (
    <>
      <path d={of.band()} fill={fill} />
      <g stroke={INK} stroke-width="2">{children}</g>
      <path d={of.shadow(1.05)} fill="url(#moment-dots)" />
      <path d={of.shadow(0.55)} fill={INK} opacity=".32" />
      <path d={brush(of.edge(-of.dark * 0.66, 0.12, 0.62), 4.5)} fill="#fff" opacity=".55" />
      <path d={edges} fill={INK} />
      <path d={lines} fill={INK} />
    </>
  );
}

function ArmArt({ arm, costume }: { arm: Body["arms"][number]; costume: Costume }) {
  const { upper, lower, end, hand } = arm;
  const { skin, top, trim, cut } = costume;
  const muscles = upper.line(3, 0.12, 0.85, 0.34, 0.3, 0.4, -0.3, 0.33, -0.95) +
    upper.line(2.6, 0.44, 0, 0.68, -0.05, 0.9, 0.55);
  return (
    <>
      <Part of={upper} fill={skin} lines={muscles}>
        {["street", "striped"].includes(cut) && <path d={upper.band(0, 0.42)} fill={top} />}
      </Part>
      <Part
        of={lower}
        fill={skin}
        from={0.08}
        lines={lower.line(2.4, 0.12, 0.3, 0.35, 0, 0.6, 0.1)}
      >
        {cut === "ring" && <path d={lower.band(0.66, 0.98)} fill={trim} />}
      </Part>
      <g transform={`${end} scale(${0.5 + costume.build / 2})`}>
        <HandArt hand={hand} skin={skin} ink={INK} />
      </g>
    </>
  );
}

function LegArt({ leg: { upper, lower, end }, costume }: { leg: Limb; costume: Costume }) {
  const { legs, boots, trunks, trim, cut } = costume;
  const ring = cut === "ring";
  const muscles = upper.line(3, 0.35, 0.3, 0.62, 0.2, 0.9, -0.3);
  const laces = along(4, (share) => 0.48 + share * 0.42)
    .map((t) => lower.line(3, t, -0.85, t + 0.02, -0.4, t, 0.05));
  const flash = [0.2, -0.8, 0.5, -0.1, 0.52, -0.4, 0.9, -0.1, 0.45, -0.85, 0.44, -0.6];
  return (
    <>
      <Part of={upper} fill={legs} from={0.15} lines={muscles}>
        {ring && <path d={upper.patch(...flash)} fill={trim} stroke="none" />}
        {ring && <path d={upper.band(0, 0.16)} fill={trunks} stroke="none" />}
      </Part>
      <g transform={end} stroke={INK}>
        <path d={BOOT} fill={boots} stroke-width="4.5" />
        <path d="M-14 20H41" stroke-width="7" />
      </g>
      <Part of={lower} fill={legs} lines={ring ? laces.join("") : ""}>
        {ring && <path d={lower.band(0, 0.15)} fill={trunks} />}
        <path d={lower.band(ring ? 0.34 : 0.85)} fill={boots} stroke="none" />
        {ring && <path d={lower.band(0.32, 0.4)} fill={trunks} />}
      </Part>
    </>
  );
}

function TorsoArt({ body: { torso, neck }, costume }: { body: Body; costume: Costume }) {
  const { skin, top, trunks, trim, cut } = costume;
  const both = (draw: (side: number) => string) => draw(1) + draw(-1);
  const muscles = torso.line(3, 0.82, 0, 0.55, 0, 0.26, 0) +
    both((s) =>
      torso.line(5, 0.7, 0, 0.62, s * 0.3, 0.64, s * 0.68, 0.78, s * 0.9) +
      torso.line(2.6, 0.5, s * 0.04, 0.5, s * 0.25, 0.47, s * 0.45) +
      torso.line(2.6, 0.38, s * 0.04, 0.38, s * 0.25, 0.36, s * 0.45) +
      torso.line(2.6, 0.58, s * 0.55, 0.42, s * 0.58, 0.26, s * 0.48) +
      torso.line(3, 0.93, s * 0.08, 0.97, s * 0.35, 0.96, s * 0.7)
    );
  // deno-fmt-ignore
  const singlet = torso.patch(
    0.1, -1, 0.4, -1, 0.62, -1, 0.78, -0.72, 1.06, -0.7, 1.08, -0.46, 0.86, -0.32, 0.78, 0,
    0.86, 0.32, 1.08, 0.46, 1.06, 0.7, 0.78, 0.72, 0.62, 1, 0.4, 1, 0.1, 1,
  );
  const stripes = along(4, (share) => brush(torso.edge(share * 1.5 - 0.75, 0.2), 9, [1, 1]));
  const [x, y] = torso.at(0.17, 0);
  return (
    <>
      <Part of={neck} fill={skin} />
      <Part of={torso} fill={cut === "ring" ? skin : top} lines={cut === "striped" ? "" : muscles}>
        {cut === "ring" && <path d={singlet} fill={top} />}
        {cut === "striped" && <path d={stripes.join("")} fill={INK} stroke="none" />}
        <path d={torso.band(0, 0.14)} fill={trunks} stroke="none" />
        {cut !== "fur" && <path d={torso.band(0.09, 0.19)} fill={trim} />}
        {cut === "ring" && <circle cx={x} cy={y} r="10" fill="#ffc629" stroke-width="3" />}
      </Part>
    </>
  );
}

function Cape({ body: { torso }, wind, fill }: { body: Body; wind: number; fill: string }) {
  const folds = along(6, (share, index) => {
    const [from, angle] = [torso.at(1, 0.8 - share * 1.6), 62 + (wind - 55) * share];
    const length = 225 + share * 20 + (index % 2) * 22;
    return curve([from, toward(from, angle - 12, length / 2), toward(from, angle + 6, length)]);
  });
  const outline = shape([
    ...folds[0],
    ...folds.map((fold) => fold.at(-1)!),
    ...folds[6].toReversed(),
  ]);
  return (
    <>
      <path d={outline} fill={fill} stroke={INK} stroke-width="6" />
      <path d={outline} fill="url(#moment-dots)" />
      <path
        d={folds.slice(1, -1).map((fold) => brush(fold, 22, [0, 0.3, 1, 0])).join("")}
        fill={INK}
        opacity=".5"
      />
    </>
  );
}

function OutlineArt({ body }: { body: Body }) {
  const outline = silhouette(body);
  return (
    <>
      <path d={outline} fill="none" stroke="#fff4dc" stroke-width="14" />
      <path d={outline} fill="none" stroke={INK} stroke-width="7" />
    </>
  );
}

const Outline = deferrable(OutlineArt);
const Face = deferrable(Head);
const Arm = deferrable(ArmArt);
const Leg = deferrable(LegArt);
const Torso = deferrable(TorsoArt);

interface Props extends Placing {
  looks?: Looks;
  /** For a head that no longer goes with the costume. */
  head?: Looks;
  caped?: boolean;
}

function WrestlerArt({ looks, head = looks, caped, ...placing }: Props) {
  const costume = costumeOf(looks);
  if (costume.block?.startsWith("dog")) return <Dog {...placing} />;
  const pose = POSES[placing.pose];
  const body = bodyIn(pose, MUSCLES, costume.build);
  return (
    <Placed {...placing} floor={body.floor}>
      {caped && costume.mask && <Cape body={body} wind={pose.wind} fill={costume.trunks} />}
      <Outline body={body} />
      <Arm arm={body.arms[1]} costume={costume} />
      <Leg leg={body.legs[1]} costume={costume} />
      <Leg leg={body.legs[0]} costume={costume} />
      <Torso body={body} costume={costume} />
      <g transform={`${body.head} scale(.7 .74)`}>
        <Face costume={costumeOf(head)} mood={pose.mood} turn={pose.turn} />
      </g>
      <Arm arm={body.arms[0]} costume={costume} />
    </Placed>
  );
}

export const Wrestler = deferrable(WrestlerArt);
