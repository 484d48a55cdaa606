/** Puts the queue to work on this page, with its game's motions. */
import { hasCatalogue } from "../../ui/loading/catalogue.ts";
import { loadOnce } from "../../ui/loading/load-once.ts";
import { loadPart } from "../../ui/loading/parts.ts";
import { drawAtOnce, drawInSlices } from "../../ui/slices.tsx";
import { startMoments } from "../moments/start.tsx";
import { lag } from "../store.ts";
import type { Change, Level } from "./beats.ts";
import { pageClock } from "./clock.ts";
import type { Motions } from "./cues.ts";
import { awaitRolls, coverDockDuringRolls } from "./dock-cover.tsx";
import { ShotAnimation } from "./perform.tsx";
import { plan, tempo } from "./plan.ts";
import { Queue, type TimedEvent } from "./queue.ts";
import { surfaceFor } from "./surface.ts";

async function gameMotions(game: string): Promise<Motions> {
  if (!hasCatalogue(`${game}.motion`)) return { cues: {}, still: [] };
  return (await import(`../../games/${game}/motion/index.ts`)).default;
}

function timeline(change: Change, motions: Motions, level: Level): TimedEvent[] {
  const planned = plan(change, motions, level);
  awaitRolls(change, planned.filter(({ die }) => die).map(({ event }) => event));
  return planned.map(({ shot, ...timed }) => ({
    ...timed,
    play(speed, cut) {
      const surface = shot && surfaceFor(shot);
      if (!surface) return;
      new ShotAnimation(shot, surface, speed * tempo(level), cut).play(motions.shapes, level);
    },
  }));
}

/** Whoever plays wants to be up to date. Whoever chats, or looks round the map, is watching. */
function hurryOnInput(queue: Queue): void {
  const controls = ".dock, .map-token, .roster, dialog";
  for (const type of ["click", "keyup"]) {
    addEventListener(type, ({ target }) => {
      if (target instanceof Element && target.closest(controls)) queue.hurry();
    }, { capture: true });
  }
  for (const type of ["pointerdown", "keydown", "input", "click", "keyup"]) {
    addEventListener(type, drawAtOnce, { capture: true });
  }
}

export const startQueue = loadOnce(async (game) => {
  const [motions] = await Promise.all([gameMotions(game), loadPart("motion"), startMoments()]);
  const queue = new Queue({
    plan: (change, level) => timeline(change, motions, level),
    publish(behind) {
      lag.value = behind;
      drawInSlices();
    },
    ...pageClock,
  });
  hurryOnInput(queue);
  coverDockDuringRolls();
  document.addEventListener("visibilitychange", () => queue.skip());
  performance.mark("motion ready");
  return queue;
});
