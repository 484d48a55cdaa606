/** Plays a recording into the table's store, which draws it as it would a live table. */
import { batch, effect, signal } from "@preact/signals";
import { immutableJSONPatch } from "immutable-json-patch";
import type { View } from "../../net/wire.gen.ts";
import { wordingOf } from "../../table/feed/wording.tsx";
import { onShow } from "../../table/moments/layer.tsx";
import { catchUp, handOver } from "../../table/motion/hand-over.ts";
import { arrivals, events, shown } from "../../table/store.ts";
import { commentator } from "../commentary.ts";
import { fightEvents } from "../story/store.ts";
import { Story } from "../story/story.ts";
import type { Recording } from "./recording.ts";

const STEP_MS = 450;
const LINE_MS = 650;
const LONGEST_MS = 3500;

export class Player {
  readonly position = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);
  readonly last: number;
  readonly views: View[];
  /** The whole fight's story, whatever the position. */
  readonly story: Story;
  /** The positions of its moments and of its best move. */
  readonly highlights: number[];

  constructor(readonly recording: Recording) {
    const { frames } = recording;
    let { view } = recording;
    this.last = frames.length - 1;
    this.views = frames.map(({ ops }) => view = immutableJSONPatch(view, ops));
    this.story = this.wholeStory();
    const marked = [...this.story.moments, this.story.bestMove ?? []].flat();
    this.highlights = marked.map(({ event }) => this.positionOf(event.seq)).sort((a, b) => a - b);
    this.show(0);
    effect(() => this.schedule());
  }

  /** A change that was undone has no frame, so a link to it opens on the one before. */
  positionOf(seq: number): number {
    return Math.max(0, this.recording.frames.findLastIndex((frame) => frame.seq <= seq));
  }

  seek(wanted: number): void {
    this.playing.value = false;
    this.show(Math.max(0, Math.min(wanted, this.last)));
  }

  toggle(): void {
    if (this.position.value === this.last) this.show(0);
    this.playing.value = !this.playing.value;
    if (!this.playing.value || this.position.value) return;
    // No frame leads to the first, whose events open the fight.
    const [view] = this.views;
    handOver(
      { before: view, after: view, events: this.recording.frames[0].events },
      this.speed.value,
    );
  }

  highlight(direction: -1 | 1): number | undefined {
    const now = this.position.value;
    const { highlights } = this;
    return direction > 0
      ? highlights.find((at) => at > now)
      : highlights.findLast((at) => at < now);
  }

  private wholeStory(): Story {
    const contenders = Object.assign({}, ...[
      ...new Set(this.views.map(({ fighters }) => fighters)),
    ]);
    const ranked = Object.values<View["fighters"][string]>(contenders).sort((a, b) =>
      a.rank - b.rank
    );
    const all = this.recording.frames.flatMap((frame) => frame.events);
    const sides = [...new Set(ranked.map(({ side }) => side))];
    return new Story(
      all,
      contenders,
      commentator.value,
      sides,
      this.views.at(-1)!.fight.free_for_all,
    );
  }

  private show(position: number): void {
    const { frames } = this.recording;
    batch(() => {
      events.value = fightEvents.value = frames.slice(0, position + 1).flatMap((frame) =>
        frame.events
      );
      shown.value = this.views[position];
      if (position !== this.position.value) arrivals.value = frames[position].events;
      if (position === this.position.value + 1) {
        const [before, after] = this.views.slice(position - 1, position + 1);
        handOver({ before, after, events: frames[position].events }, this.speed.value);
      } else catchUp();
      this.position.value = position;
      if (position === this.last) this.playing.value = false;
    });
  }

  /** A frame lasts as long as it takes to read, not as long as the players thought. */
  private schedule(): (() => void) | undefined {
    if (!this.playing.value || !this.last) return;
    const position = this.position.value;
    const lines = this.recording.frames[position].events.filter(wordingOf).length;
    // The entrances and the tape are seen to their end, unless the viewer is in a hurry.
    if (!position && this.speed.value <= 1 && onShow.value) return;
    const lasts = Math.min(STEP_MS + lines * LINE_MS, LONGEST_MS) / this.speed.value;
    const timer = setTimeout(() => this.show(position + 1), lasts);
    return () => clearTimeout(timer);
  }
}
