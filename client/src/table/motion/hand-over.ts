/** Where a session or a replay hands each change to the picture. All else here loads on demand. */
import { useEffect } from "preact/hooks";
import { pageGame } from "../../ui/loading/parts.ts";
import { type Beat, type Change, tellBeat, tellBeforeBeat } from "./beats.ts";
import { motionLevel } from "./level.ts";
import type { Queue } from "./queue.ts";

/** So that it does not compete with the first load. */
const LOAD_AFTER_MS = 1000;
let queue: Queue | undefined;
let cutter = new AbortController();

/** If it cannot be fetched, the table plays without it and tries again at the next change. */
async function loadMotion(): Promise<void> {
  if (queue || !pageGame() || motionLevel.peek() === "off") return;
  try {
    queue = await (await import("./start.ts")).startQueue(pageGame()!);
  } catch (error) {
    console.warn("Motion did not load", error);
  }
}

/** For a page that draws a fight. */
export function useMotion(): void {
  const level = motionLevel.value;
  useEffect(() => {
    const timer = setTimeout(loadMotion, LOAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, [level]);
}

/** Call it in the batch that makes the change true. `speed` is a replay's. */
export function handOver(change: Change, speed = 1): void {
  const level = motionLevel.peek();
  if (queue && level !== "off" && !document.hidden) return queue.add(change, level, speed);
  queue?.skip();
  loadMotion();
  const pace = document.hidden ? "skipped" : "normal";
  for (const event of change.events) {
    const beat: Beat = { event, change, level, pace, impact: 0, cut: cutter.signal };
    tellBeforeBeat(beat, () => 0);
    tellBeat(beat);
  }
}

/** Shows the true state at once. */
export function catchUp(): void {
  cutter.abort();
  cutter = new AbortController();
  queue?.skip();
}
