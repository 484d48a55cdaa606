/** Each effect, as the voices that make it. Times are seconds, and pitches hertz. */

export interface Voice {
  /** An oscillator's shape, or the filter that noise goes through. */
  kind: "sine" | "triangle" | "lowpass" | "bandpass" | "highpass";
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  gain: number;
  lasts: number;
  at?: number;
  /** How long it takes to swell. */
  attack?: number;
}

export type Effect = Voice[];

function repeated(effect: Effect, ...times: number[]): Effect {
  return times.flatMap((at) => effect.map((voice) => ({ ...voice, at: at + (voice.at ?? 0) })));
}

/** Metal rings in partials that are no harmonics, and the higher ones die first. */
function metal(pitch: number, ratios: number[], gain: number, lasts: number): Effect {
  return ratios.map((ratio, index) => ({
    kind: "sine",
    pitch: pitch * ratio,
    gain: gain / (1 + index * 0.6),
    lasts: lasts / (1 + index * 0.35),
  }));
}

function click(pitch: number, at: number, gain: number): Effect {
  return [
    { kind: "bandpass", pitch, gain, lasts: 0.05, at },
    { kind: "triangle", pitch: pitch / 2.4, gain: gain / 5, lasts: 0.04, at },
  ];
}

const clang: Effect = [
  { kind: "highpass", pitch: 3000, gain: 0.2, lasts: 0.04 },
  ...metal(740, [1, 1.007, 2.32, 3.01, 4.25, 5.4], 0.16, 2.2),
];

export const chime = metal(880, [1, 1.5, 2.4], 0.22, 1.6);
export const bell = repeated(clang, 0, 0.24);
export const lastBell = repeated(clang, 0, 0.2, 0.4, 0.6, 0.8);
export const gong: Effect = [
  { kind: "lowpass", pitch: 500, gain: 0.5, lasts: 0.2 },
  ...metal(138, [1, 1.02, 1.52, 2.05, 2.71, 3.43, 4.6], 0.24, 5),
  { kind: "bandpass", pitch: 1500, to: 900, gain: 0.12, lasts: 3.5, attack: 0.35 },
];
/** It ends as the die lands. */
export const dice = [
  ...click(2900, 0, 0.4),
  ...click(2300, 0.07, 0.55),
  ...click(3200, 0.12, 0.35),
  ...click(2000, 0.2, 0.8),
];
export const DICE_SECONDS = 0.2;
/** A phone's speaker has no bass, so each blow has a crack above its thud. */
export const punch: Effect = [
  { kind: "sine", pitch: 190, to: 55, gain: 0.6, lasts: 0.22 },
  { kind: "bandpass", pitch: 1500, to: 500, gain: 1.1, lasts: 0.14 },
];
export const slam: Effect = [
  { kind: "sine", pitch: 130, to: 38, gain: 0.7, lasts: 0.6 },
  { kind: "lowpass", pitch: 1900, to: 160, gain: 0.8, lasts: 0.55 },
  { kind: "bandpass", pitch: 420, gain: 0.6, lasts: 0.4, at: 0.11 },
];
export const smash: Effect = [
  ...punch,
  ...metal(410, [1, 1.73, 2.9, 4.1], 0.13, 0.5),
  { kind: "highpass", pitch: 2600, gain: 0.25, lasts: 0.3 },
];
export const fall: Effect = [
  { kind: "sine", pitch: 110, to: 48, gain: 0.45, lasts: 0.3 },
  { kind: "lowpass", pitch: 800, to: 200, gain: 0.6, lasts: 0.25 },
];
export const block: Effect = [
  { kind: "triangle", pitch: 420, to: 260, gain: 0.4, lasts: 0.1 },
  { kind: "bandpass", pitch: 1100, gain: 0.7, lasts: 0.07 },
];
export const grab: Effect = [{
  kind: "bandpass",
  pitch: 800,
  to: 380,
  gain: 1,
  lasts: 0.2,
  attack: 0.02,
}];
export const whoosh: Effect = [
  { kind: "bandpass", pitch: 450, to: 2600, gain: 0.55, lasts: 0.34, attack: 0.1 },
];
export const shot: Effect = [
  { kind: "lowpass", pitch: 7000, to: 300, gain: 0.8, lasts: 0.4 },
  { kind: "triangle", pitch: 240, to: 50, gain: 0.4, lasts: 0.14 },
];
export const energy: Effect = [
  { kind: "triangle", pitch: 220, to: 1320, gain: 0.22, lasts: 0.6, attack: 0.08 },
  { kind: "bandpass", pitch: 900, to: 5000, gain: 0.3, lasts: 0.7, attack: 0.15 },
];
export const flurry = repeated(block, 0, 0.08, 0.16);

/** The referee's hand on the canvas, sharper with each count. */
export function count(number: number): Effect {
  return [
    { kind: "bandpass", pitch: 1300 + 450 * Math.min(number, 3), gain: 1.3, lasts: 0.16 },
    { kind: "sine", pitch: 150, to: 65, gain: 0.55, lasts: 0.35 },
  ];
}
