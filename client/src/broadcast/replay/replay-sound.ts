/** A replay's music runs while it plays, and has its entrances when it is played from the start. */
import { effect } from "@preact/signals";
import type { Source } from "../../table/sound/source.ts";
import type { Player } from "./player.ts";

export function soundSource({ playing, position }: Player, track: Source["track"]): Source {
  let [played, resumed] = [0, 0];
  let fromStart = false;
  const stretch = () => (performance.now() - resumed) / 1000;
  let last = position.peek();
  effect(() => {
    if (!position.value) [played, resumed, fromStart] = [0, performance.now(), true];
    else if (position.value !== last + 1) fromStart = false;
    last = position.value;
  });
  effect(() => {
    if (!playing.value) return;
    resumed = performance.now();
    return () => played += stretch();
  });
  return {
    now: () => playing.value ? played + stretch() : undefined,
    musicSince: () => 0,
    fightSince: () => fromStart ? 0 : undefined,
    track,
  };
}
