/** How worked up the crowd is. Each measure runs from 0 to 1. */
import type { Reading } from "../../broadcast/commentary.ts";

/** A side that is this far ahead has the whole house on its feet. */
const ROUT = 40;
const BIGGEST_WEIGHT = 22;
const MURMUR = 0.22;
/** A fight that stands still loses its crowd, so that nobody sits in endless noise. */
const PATIENCE_SECONDS = 25;
const LEAVING_SECONDS = 15;

/** The noise between moves, which follows momentum. */
export function hum(lead: number, quietSeconds: number): number {
  const stayed = 1 - Math.max(0, quietSeconds - PATIENCE_SECONDS) / LEAVING_SECONDS;
  return Math.max(0, stayed) * (MURMUR + 0.4 * Math.min(1, lead / ROUT));
}

/** The answer to one event. */
export function roar({ lands, harm, lift, moment, ends }: Reading = {}): number {
  if (ends || moment) return 1;
  const weight = (lands?.weight ?? 0) + (harm?.weight ?? 0) + Math.abs(lift?.weight ?? 0);
  return Math.sqrt(Math.min(1, weight / BIGGEST_WEIGHT)) * 0.85;
}
