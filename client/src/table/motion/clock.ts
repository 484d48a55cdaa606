/** In milliseconds. */
export interface Clock {
  now(): number;
  /** Returns a function that cancels it. */
  later(ms: number, run: () => void): () => void;
}

export const pageClock: Clock = {
  now: () => performance.now(),
  later(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
};
