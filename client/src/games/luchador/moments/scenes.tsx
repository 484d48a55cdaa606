/** The figures of each cut-in, laid out for a panel. */
import { INK } from "../mask.tsx";
import { costumeOf, type Looks } from "./costume.ts";
import { Head } from "./head.tsx";
import { GOLD, Impact, Inks, PAPER, PINK, rays, Stars, Text } from "./print.tsx";
import { Wrestler } from "./wrestler.tsx";

/** `who` does it, and `target` has it done to them. */
export interface Pair {
  who?: Looks;
  target?: Looks;
}

const REFEREE = { mask: null, block: "referee", style: null };

export function Kick({ who, target }: Pair) {
  return (
    <>
      <Impact at={[570, 205]} radius={150} />
      <g class="struck">
        <Wrestler looks={target} pose="reel" at={[620, 290]} size={1.05} west />
      </g>
      <g class="from-west">
        <Wrestler looks={who} pose="kick" at={[315, 265]} size={1.2} tilt={-10} />
      </g>
    </>
  );
}

export function Dive({ who, target }: Pair) {
  return (
    <>
      <Impact at={[610, 250]} radius={150} />
      <Wrestler looks={target} pose="reel" at={[660, 370]} size={1.05} west />
      <g class="from-above">
        <Wrestler looks={who} pose="dive" at={[320, 195]} size={1.15} tilt={8} />
      </g>
    </>
  );
}

export function Slam({ who, target }: Pair) {
  return (
    <>
      <Impact at={[450, 190]} radius={210} />
      <g class="from-above">
        <Wrestler looks={target} pose="aloft" at={[495, 128]} size={0.95} />
      </g>
      <Wrestler looks={who} pose="press" at={[450, 385]} size={0.95} />
    </>
  );
}

export function Hold({ who, target }: Pair) {
  return (
    <>
      <Impact at={[600, 210]} radius={160} />
      <Wrestler looks={who} pose="wrench" at={[280, 490]} size={1.12} stands />
      <Wrestler looks={target} pose="arched" at={[575, 440]} size={1.15} stands />
    </>
  );
}

export function Crash({ target }: Pair) {
  return (
    <>
      <Impact at={[390, 350]} radius={200} />
      <g class="from-above">
        <Wrestler looks={target} pose="crash" at={[480, 205]} size={1.15} />
      </g>
      <Stars at={[335, 345]} />
    </>
  );
}

export function Knockout({ who, target }: Pair) {
  return (
    <>
      {who && <Wrestler looks={who} pose="flex" at={[620, 440]} size={1} west stands />}
      <g class="from-above">
        <Wrestler looks={target} pose="flat" at={[400, 350]} size={1.15} />
      </g>
      <Stars at={[185, 335]} />
    </>
  );
}

export function KickOut({ who, target }: Pair) {
  return (
    <>
      <Impact at={[440, 240]} radius={170} />
      <g class="struck">
        <Wrestler looks={target} pose="reel" at={[600, 235]} size={1} tilt={-20} west />
      </g>
      <Wrestler looks={who} pose="kick" at={[350, 375]} size={1.1} tilt={-38} />
    </>
  );
}

/** `who` is the luchador as they were, and `target` as they are now. */
export function Unmasking({ who, target }: Pair) {
  const lost = costumeOf(who);
  const laces = "M-12 44Q-40 70-64 52T-112 66M8 46Q-10 92-48 82T-96 104";
  return (
    <>
      <Impact at={[660, 180]} radius={200} />
      <Wrestler looks={who} head={target} pose="cower" at={[270, 500]} size={1.35} stands />
      {lost.mask && (
        <g class="from-west">
          <g transform="translate(670 170) rotate(22) scale(2.3)" stroke-linecap="round">
            <path d={laces} fill="none" stroke={INK} stroke-width="5" />
            <path d={laces} fill="none" stroke={PAPER} stroke-width="2" />
            <Head costume={{ ...lost, skin: INK }} turn={0} />
          </g>
        </g>
      )}
    </>
  );
}

/** It has no frame: its rays run to the edges of the map, which shows through them. */
export function Count({ count, call }: { count: number; call: string }) {
  return (
    <svg viewBox="0 0 900 520">
      <Inks />
      <path d={rays([590, 230], 2400)} fill={PINK} opacity=".45" />
      <Impact at={[600, 240]} radius={215 + count * 20} />
      <Wrestler looks={REFEREE} pose="count" at={[205, 500]} size={1.2} stands />
      <g class="struck">
        <Text at={[600, 375]} size={340} room={400} fill={PINK} outline={INK}>{`${count}`}</Text>
        <Text at={[600, 500]} size={104} room={400} fill={GOLD} outline={INK}>{call}</Text>
      </g>
    </svg>
  );
}
