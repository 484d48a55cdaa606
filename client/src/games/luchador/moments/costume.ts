/** What a figure wears follows from the mask or face that everyone sees. */
import { lookOf } from "../face.tsx";
import { INK, SKIN } from "../mask.tsx";
import type { LuchadorDetails, Mask } from "../wire.gen.ts";

export type Looks = Pick<LuchadorDetails, "mask" | "block" | "style">;

export interface Costume {
  mask: Mask | null;
  block: string | null;
  build: number;
  skin: string;
  top: string;
  legs: string;
  trunks: string;
  boots: string;
  trim: string;
  cut: "ring" | "street" | "striped" | "fur";
}

const BUILDS = { aerialist: 0.9, technico: 1, gimmico: 1.04, bruiser: 1.2 };

export function costumeOf(looks: Looks = { mask: null, block: null, style: null }): Costume {
  const { mask, block, style } = looks;
  const [skin, , colour] = lookOf(block);
  const base = { mask, block, skin, build: style ? BUILDS[style] : 0.92 };
  if (mask) {
    const { base: top, accent, trim } = mask;
    return { ...base, cut: "ring", skin: SKIN, top, legs: top, trunks: accent, boots: trim, trim };
  }
  if (/^(monkey|orangutan|chupacabra)/.test(block ?? "")) {
    return { ...base, cut: "fur", top: skin, legs: skin, trunks: skin, boots: colour, trim: skin };
  }
  const clothes = { top: colour, legs: "#3d4270", trunks: "#3d4270", boots: "#43304a" };
  if (block === "referee") return { ...base, ...clothes, cut: "striped", top: "#fff", trim: INK };
  return { ...base, ...clothes, cut: style ? "ring" : "street", trim: "#e8dcc0" };
}
