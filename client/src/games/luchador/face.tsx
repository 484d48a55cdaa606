/** The bare face of anyone without a mask, in a box from -50 to 50. */
import { HEAD, INK, SKIN } from "./mask.tsx";

const CROP = "M-40-8Q-42-48 0-48 42-48 40-8 32-30 0-28-32-30-40-8Z";
const LOCKS = "M-44 40Q-54-50 0-50 54-50 44 40 36-6 0-32-36-6-44 40Z";
const BANDANA = "M-40-18Q-34-48 0-48 34-48 40-18L50-6 36-16H-40Z";
const EARS = "M-36-16-46-50-14-42H14L46-50 36-16Q0-40-36-16Z";
const WRAPS = "M-38-26 34-36 39-20-40-14ZM-39 6 40 0 37 16-34 20ZM-27 32 30 28 18 42-18 42Z";
const PLUMES = "M-40-18-50-44-26-38-22-56-7-44 0-60 7-44 22-56 26-38 50-44 40-18Z";

/** Skin, what is on the head, its colour, and the eyes' colour. */
type Look = [string, string, string, string?];

const LOOKS: [RegExp, Look][] = [
  [/^umbral/, ["#4b4766", CROP, "#232136", "#b58cff"]],
  [/^zombie/, ["#8fae72", CROP, "#41503a", "#f5f7c4"]],
  [/^mummy_awakened/, ["#5b4630", WRAPS, "#d9cba3", "#59f0c0"]],
  [/^(aztec|mummy)/, ["#a8683c", PLUMES, "#14a383"]],
  [/^vampire/, ["#efe8f2", LOCKS, "#1c1024", "#ff3b4e"]],
  [/^(femme|valet|reporter)/, ["#d9a37a", LOCKS, "#5b1e22"]],
  [/^(ganger|mercenary)/, ["#b57b50", BANDANA, "#b3261e"]],
  [/^(dog|monkey)/, ["#9a6a3e", EARS, "#4e3119", "#ffe08a"]],
  [/^orangutan/, ["#6b4a3a", LOCKS, "#d3631a"]],
  [/^chupacabra/, ["#5e7d6b", PLUMES, "#2c4437", "#ff3b4e"]],
  [/^(unstoppable|rubber)/, ["#e6e3d6", BANDANA, "#77736a", INK]],
  [/^mad/, ["#e0b996", PLUMES, "#e9e9f2"]],
];
const ANYONE: Look = [SKIN, CROP, "#33221c"];

export function lookOf(block: string | null): Look {
  return LOOKS.find(([kind]) => kind.test(block ?? ""))?.[1] ?? ANYONE;
}

export function Face({ block }: { block: string | null }) {
  const [skin, top, colour, eyes = "#fff"] = lookOf(block);
  return (
    <g stroke={INK} stroke-width="3" stroke-linejoin="round">
      <path d={HEAD} fill={skin} />
      <path d={top} fill={colour} />
      <path d="M7-4 27-10Q26 3 14 2ZM-7-4-27-10Q-26 3-14 2Z" fill={eyes} />
      <path d="M16-4v1M-16-4v1M-11 27Q0 22 11 27" fill="none" stroke-linecap="round" />
    </g>
  );
}
