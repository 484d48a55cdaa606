/** Connects effects, the crowd and music to the page's output, and again to each new one. */
import { effect, untracked } from "@preact/signals";
import { commentator, loadCommentator } from "../../broadcast/commentary.ts";
import { hasCatalogue } from "../../ui/loading/catalogue.ts";
import { pageGame } from "../../ui/loading/parts.ts";
import type { Beat } from "../motion/beats.ts";
import { fight } from "../store.ts";
import { Crowd } from "./crowd.ts";
import { effectsOf, type Sounds } from "./cues.ts";
import { chime } from "./effects.ts";
import { roar } from "./mood.ts";
import { gainOf, playMusic, Tracks } from "./music.ts";
import { type Output, output } from "./output.ts";
import { volumes } from "./settings.ts";
import { liveSource, type Source } from "./source.ts";
import { sound } from "./synthesis.ts";

export interface Sound {
  /** `at` is when the beat began, by `performance.now()`. */
  play(beat: Beat, at: number): void;
  chime(): void;
}

/** A sound that waited longer than this for the code to arrive would belong to nothing. */
const LATEST_SECONDS = 1.5;

async function gameSounds(game = pageGame()): Promise<Sounds> {
  if (!hasCatalogue(`${game}.sound`)) return { cues: {}, house: 0 };
  return (await import(`../../games/${game}/sound/index.ts`)).default;
}

/** A context may run again after it was suspended, and its player can be connected only once. */
const mixers = new WeakMap<Output, { limiter: AudioNode; music: GainNode }>();

function mixerOf(opened: Output) {
  if (!mixers.has(opened)) {
    const { context, player } = opened;
    const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 4, ratio: 16 });
    const music = new GainNode(context, { gain: 0 });
    context.createMediaElementSource(player).connect(music).connect(limiter);
    limiter.connect(context.destination);
    mixers.set(opened, { limiter, music });
  }
  return mixers.get(opened)!;
}

function connect(opened: Output, sounds: Sounds, tracks: Tracks): Sound & { stop(): void } {
  const [{ context }, { limiter, music }] = [opened, mixerOf(opened)];
  const effects = new GainNode(context);
  effects.connect(limiter);
  const watching = () => fight.peek().status === "running" && tracks.source.now() !== undefined;
  const crowd = new Crowd(effects, sounds.house, watching);
  const stops = [
    volumes.effects.subscribe((volume) => effects.gain.value = gainOf(volume)),
    playMusic(opened, music, tracks),
    () => crowd.stop(),
    () => effects.disconnect(),
  ];
  return {
    play(beat, at) {
      const late = (performance.now() - at) / 1000;
      if (late > LATEST_SECONDS || beat.cut.aborted) return;
      for (const { effect, after } of effectsOf(beat, sounds)) {
        const wait = Math.max(0, after - late);
        const silence = sound(effect, effects, context.currentTime + wait);
        // What has begun rings out.
        beat.cut.addEventListener("abort", silence);
        setTimeout(() => beat.cut.removeEventListener("abort", silence), wait * 1000);
      }
      const loud = roar(commentator.peek().read(beat.event));
      setTimeout(() => beat.cut.aborted || crowd.react(loud), beat.impact);
    },
    chime: () => sound(chime, effects, context.currentTime),
    stop: () => stops.forEach((stop) => stop()),
  };
}

/** It comes at the first tap, so it loads no words or styles: those redraw the whole page. */
export async function startSound(source?: Source): Promise<Sound> {
  const [sounds] = await Promise.all([gameSounds(), loadCommentator()]);
  const tracks = new Tracks(source ?? liveSource());
  let connected: ReturnType<typeof connect> | undefined;
  effect(() => {
    const opened = output.value;
    connected = opened && untracked(() => connect(opened, sounds, tracks));
    return connected?.stop;
  });
  return { play: (beat, at) => connected?.play(beat, at), chime: () => connected?.chime() };
}
