/** Puts the queue to work on this page. */
import { lag } from "../store.ts";
import { Queue } from "./queue.ts";

let started: Queue | undefined;

function start(): Queue {
  const queue = new Queue({
    plan: ({ events }) => events.map((event) => ({ event, ms: 0, impact: 0 })),
    publish: (behind) => lag.value = behind,
    now: () => performance.now(),
    later(ms, run) {
      const timer = setTimeout(run, ms);
      return () => clearTimeout(timer);
    },
  });
  addEventListener("click", () => queue.hurry());
  document.addEventListener("visibilitychange", () => queue.skip());
  return queue;
}

export function startQueue(): Promise<Queue> {
  return Promise.resolve(started ??= start());
}
