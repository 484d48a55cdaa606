/** The page's way to the speakers. Browsers open it only during a tap, so this loads first. */
import { signal } from "@preact/signals";
import { muted } from "./settings.ts";

export interface Output {
  context: AudioContext;
  /** Safari lets an element play only if it was first loaded during a tap. */
  player: HTMLAudioElement;
}

const TAPS = ["click", "keyup", "touchend"];

/** Set while sound can be heard. */
export const output = signal<Output>();
let latest: Output | undefined;
let openedAt = 0;
/** A tap fires several events, and a new context takes a moment to start. */
const STARTING_MS = 300;

function close(): void {
  latest?.context.close();
  latest = output.value = undefined;
}

/** A page's first context waits for the sound system, which would make the first tap stutter. */
export function prepareOutput(): void {
  if (!muted.peek()) new AudioContext().close();
}

/** One that Safari has interrupted may never resume, so any that is not running is replaced. */
export function openOutput(): void {
  if (muted.peek() || latest?.context.state === "running") return;
  if (latest && performance.now() - openedAt < STARTING_MS) return void latest.context.resume();
  close();
  const opened = latest = { context: new AudioContext(), player: new Audio() };
  openedAt = performance.now();
  opened.player.load();
  const follow = () => {
    if (opened === latest) output.value = opened.context.state === "running" ? opened : undefined;
  };
  opened.context.addEventListener("statechange", follow);
  follow();
}

/** Returns a function that stops listening. */
export function openOnTaps(): () => void {
  const stop = new AbortController();
  for (const type of TAPS) {
    addEventListener(type, openOutput, { capture: true, signal: stop.signal });
  }
  return () => {
    stop.abort();
    close();
  };
}

export function toggleMute(): void {
  muted.value = !muted.value;
  muted.value ? close() : openOutput();
}
