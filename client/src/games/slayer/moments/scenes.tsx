/** The figures of each cut-in, laid out for a panel. */
import { VERMILION } from "../art/looks.ts";
import { Circle, Splash, Sweep } from "./ink.tsx";
import { Warrior } from "./warrior.tsx";

/** Their looks. `who` does it, and `target` has it done to them. */
export interface Pair {
  who?: number;
  target?: number;
}

export function Signature({ who }: Pair) {
  return (
    <>
      <g class="struck">
        <Circle at={[450, 235]} radius={200} />
      </g>
      <g class="from-west">
        <Warrior look={who} pose="crouch" at={[430, 450]} size={1.3} stands />
      </g>
    </>
  );
}

export function Combo({ who }: Pair) {
  return (
    <>
      <Sweep through={[[800, 170], [450, 300], [-60, 330]]} width={90} />
      <g opacity=".45">
        <Warrior look={who} pose="punch" at={[190, 440]} size={0.85} stands />
      </g>
      <Splash at={[800, 190]} radius={90} colour={VERMILION} />
      <g class="from-west">
        <Warrior look={who} pose="kick" at={[520, 275]} size={1.2} tilt={-14} />
      </g>
    </>
  );
}

export function Knockout({ who, target }: Pair) {
  const alone = who === undefined;
  return (
    <>
      <Sweep through={[[600, 200], [300, 300], [-80, 320]]} width={80} />
      <Splash at={[alone ? 450 : 590, 210]} radius={170} />
      <g class="struck">
        <Warrior
          look={target}
          pose="reel"
          at={[alone ? 450 : 635, 275]}
          size={1.05}
          tilt={-14}
          west
        />
      </g>
      {!alone && (
        <g class="from-west">
          <Warrior look={who} pose="kick" at={[325, 265]} size={1.2} tilt={-10} />
        </g>
      )}
    </>
  );
}

export function Crash({ who }: Pair) {
  return (
    <>
      <Splash at={[390, 370]} radius={210} />
      <g class="from-above">
        <Warrior look={who} pose="crash" at={[480, 205]} size={1.15} />
      </g>
    </>
  );
}
