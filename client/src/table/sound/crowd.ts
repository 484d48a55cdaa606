/** A crowd: noise through the resonances of open mouths, which swells with the fight. */
import { commentator } from "../../broadcast/commentary.ts";
import { loudness, volumes as shouts } from "../../broadcast/crowd/volume.ts";
import { Story } from "../../broadcast/story/story.ts";
import { inEffect } from "../feed/in-effect.ts";
import { events, fight, fighters, played, sides } from "../store.ts";
import { hum } from "./mood.ts";
import { noiseSource } from "./synthesis.ts";

const STEP_MS = 200;
const ROAR_FADE = 0.91;
const LOUDEST = 1.3;
/** Hertz and share: an "ah" for cheering, and an "oo" for booing. */
const AH = [[480, 0.7], [780, 1], [1200, 0.6], [2600, 0.16]];
const OO = [[190, 1.8], [320, 1.9], [720, 0.4]];

function lead(): number {
  const told = inEffect(played(events.peek()));
  const since = told.slice(Math.max(0, told.findLastIndex(({ kind }) => kind.endsWith(".begins"))));
  const { free_for_all } = fight.peek();
  const story = new Story(since, fighters.peek(), commentator.peek(), sides.peek(), free_for_all);
  return Math.max(0, ...story.swings.at(-1)?.leads.values() ?? []);
}

/** Returns a function that sets its level. Each resonance wanders, or it would sound like wind. */
function vowel(resonances: number[][], noise: AudioNode, into: AudioNode) {
  const { context } = into;
  const bands = resonances.map(([frequency, share]) => {
    const filter = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 3 });
    const volume = new GainNode(context, { gain: 0 });
    noise.connect(filter).connect(volume).connect(into);
    return { filter, volume, share };
  });
  return (level: number) => {
    for (const { filter, volume, share } of bands) {
      const gain = LOUDEST * share * level ** 1.5 * (0.7 + 0.6 * Math.random());
      volume.gain.setTargetAtTime(gain, context.currentTime, 0.15);
      filter.detune.setTargetAtTime(300 * level + 160 * Math.random(), context.currentTime, 0.2);
    }
  };
}

export class Crowd {
  private roaring = 0;
  private heardAt = performance.now();
  private lead?: number;
  private readonly timer: ReturnType<typeof setInterval>;

  /** `house` is how loud it is without spectators, while `watching` says that there is a fight. */
  constructor(into: AudioNode, house: number, watching: () => boolean) {
    const noise = noiseSource(into.context);
    const [cheer, boo] = [vowel(AH, noise, into), vowel(OO, noise, into)];
    noise.start();
    this.timer = setInterval(() => {
      const quiet = (performance.now() - this.heardAt) / 1000;
      const between = watching() ? hum(this.lead ??= lead(), quiet) : 0;
      const all = (kind: "cheers" | "boos") =>
        loudness([...shouts.peek().values()].reduce((sum, each) => sum + each[kind], 0));
      cheer(Math.max(house * Math.max(between, this.roaring), all("cheers")));
      boo(all("boos"));
      this.roaring *= ROAR_FADE;
    }, STEP_MS);
  }

  react(roar: number): void {
    this.roaring = Math.max(this.roaring, roar);
    this.heardAt = performance.now();
    this.lead = undefined;
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
