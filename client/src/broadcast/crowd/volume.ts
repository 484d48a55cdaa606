/** How loud the crowd is for each fighter. The server sends counts; here they echo and fade. */
import { signal } from "@preact/signals";
import { noise } from "../../table/session/requests.ts";
import { presence } from "../../table/store.ts";

export interface Volume {
  cheers: number;
  boos: number;
}

const FADE_MS = 1000;
const FADE = 0.9;
const SILENCE = 0.15;
/** A meter is full at this many shouts from each viewer, so that a small house can fill it too. */
const SHOUTS_EACH = 3;

export const volumes = signal(new Map<string, Volume>());

/** From 0 to 1. */
export function loudness(shouts: number): number {
  return Math.sqrt(Math.min(1, shouts / (SHOUTS_EACH * Math.max(2, presence.value.spectators))));
}

export function hush(fighter: string): void {
  volumes.value = new Map([...volumes.value].filter(([id]) => id !== fighter));
}

function fade(): void {
  if (!volumes.value.size) return;
  const faded = [...volumes.value]
    .map(([id, { cheers, boos }]) => [id, { cheers: cheers * FADE, boos: boos * FADE }] as const);
  volumes.value = new Map(faded.filter(([, { cheers, boos }]) => cheers + boos > SILENCE));
}

noise.subscribe((heard = []) => {
  const louder = new Map(volumes.peek());
  for (const { fighter, cheers, boos } of heard) {
    const was = louder.get(fighter) ?? { cheers: 0, boos: 0 };
    louder.set(fighter, { cheers: was.cheers + cheers, boos: was.boos + boos });
  }
  volumes.value = louder;
});
setInterval(fade, FADE_MS);
