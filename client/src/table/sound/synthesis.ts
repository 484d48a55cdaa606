/** Turns voices into Web Audio nodes. */
import type { Effect, Voice } from "./effects.ts";

const NOISE_SECONDS = 3;
const SILENCE = 0.0005;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

/** White noise that goes on until it is stopped. */
export function noiseSource(context: BaseAudioContext): AudioBufferSourceNode {
  if (!noises.has(context)) {
    const { sampleRate } = context;
    const buffer = new AudioBuffer({ length: sampleRate * NOISE_SECONDS, sampleRate });
    const samples = buffer.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
    noises.set(context, buffer);
  }
  return new AudioBufferSourceNode(context, { buffer: noises.get(context), loop: true });
}

function sourceOf(context: BaseAudioContext, { kind: type }: Voice) {
  if (type === "sine" || type === "triangle") {
    const oscillator = new OscillatorNode(context, { type });
    return [oscillator, oscillator] as const;
  }
  const [noise, filter] = [noiseSource(context), new BiquadFilterNode(context, { type })];
  noise.connect(filter);
  return [noise, filter] as const;
}

/** `when` is by the context's clock. Returns a function that silences it. */
export function sound(effect: Effect, into: AudioNode, when: number): () => void {
  const { context } = into;
  const whole = new GainNode(context);
  whole.connect(into);
  for (const voice of effect) {
    const { pitch, to = pitch, gain, lasts, at = 0, attack = 0.003 } = voice;
    const [[source, pitched], start] = [sourceOf(context, voice), when + at];
    const envelope = new GainNode(context, { gain: 0 });
    pitched.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + lasts);
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + attack)
      .exponentialRampToValueAtTime(SILENCE, start + lasts);
    pitched.connect(envelope).connect(whole);
    source.start(start);
    source.stop(start + lasts);
  }
  return () => whole.disconnect();
}
