/** A beat is one event's turn in the picture. Cut-ins and sounds listen here. */
import type { EventView, View } from "../../net/wire.gen.ts";

export type Level = "full" | "brief" | "off";

/** What one patch, or one frame of a replay, did. */
export interface Change {
  before: View;
  after: View;
  events: readonly EventView[];
}

export interface Beat {
  event: EventView;
  change: Change;
  /** With "off", a change's beats all come at once. */
  level: Level;
  /** Show and sound nothing for one that is skipped. */
  pace: "normal" | "hurried" | "skipped";
  /** Milliseconds from now until its die lands, if one is shown. */
  die?: number;
  /** Milliseconds from now until its blow lands and the feed tells of it. */
  impact: number;
  /** Aborted when the picture is told to catch up: on input, undo, reconnecting or a hidden tab. */
  cut: AbortSignal;
}

/** Makes the beat wait, and returns for how long: less than was asked, or 0, when time is short. */
export type Hold = (ms: number) => number;

function listeners<Given extends unknown[]>() {
  const all = new Set<(...given: Given) => void>();
  const listen = (listener: (...given: Given) => void) => {
    all.add(listener);
    return () => void all.delete(listener);
  };
  // One that fails must not stop the picture.
  const tell = (...given: Given) =>
    all.forEach((listener) => {
      try {
        listener(...given);
      } catch (error) {
        reportError(error);
      }
    });
  return [listen, tell] as const;
}

/** Heard when a beat is next. Call `hold` at once, to show something first. */
export const [beforeBeat, tellBeforeBeat] = listeners<[Beat, Hold]>();
/** Heard as a beat's motion starts, after any hold. */
export const [onBeat, tellBeat] = listeners<[Beat]>();
