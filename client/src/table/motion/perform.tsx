/** Draws one shot with the Web Animations API. Nothing that it does outlasts its animations. */
import { type ComponentChild, render } from "preact";
import { dieOutline } from "../../ui/display/die.tsx";
import { t } from "../../ui/text.ts";
import type { Level } from "./beats.ts";
import type { Cue, Motions } from "./cues.ts";
import { keyframes, type Mark, type Pose } from "./gesture.ts";
import type { Shot } from "./plan.ts";
import { SHAPES } from "./shapes.ts";
import type { Surface } from "./surface.ts";

/** So that nothing flashes more than three times a second, however hurried. */
const BETWEEN_FLASHES_MS = 340;
/** A journey holds its token at the end until the map has surely drawn it there. */
const ARRIVAL_MS = 420;
const DIE_MS = 1000;
const SAYS_MS = 950;
let lastFlash = -Infinity;
const busy = new WeakSet<Element>();

export class ShotAnimation {
  constructor(
    private readonly shot: Shot,
    private readonly surface: Surface,
    private readonly speed: number,
    private readonly cut: AbortSignal,
  ) {}

  play(shapes: Motions["shapes"], level: Level): void {
    const { cue: { gesture, says }, dice, lead } = this.shot;
    const { who, target } = this.surface;
    this.travel();
    this.move(who, gesture.who);
    this.move(target, gesture.target);
    for (const mark of gesture.marks ?? []) {
      if (level === "full" || mark.shape === "bolt") this.mark(mark, shapes);
    }
    dice.forEach((die, place) => this.roll(die, place - (dice.length - 1) / 2));
    if (says) this.say(says, lead + gesture.impact);
    if (gesture.jolt && level === "full") this.jolt(gesture.jolt, lead + gesture.impact);
  }

  private animate(
    element: Element,
    frames: Keyframe[],
    [start, ms]: [number, number],
    options?: KeyframeAnimationOptions,
  ): Animation {
    const timing = { delay: start / this.speed, duration: ms / this.speed };
    const animation = element.animate(frames, { ...timing, ...options });
    const ended = new AbortController();
    this.cut.addEventListener("abort", () => animation.finish(), { signal: ended.signal });
    animation.addEventListener("finish", () => ended.abort());
    return animation;
  }

  private travel(): void {
    const { journey, lead, cue } = this.shot;
    const { carrier } = this.surface;
    if (!journey || !carrier) return;
    const [from, to] = [journey.from, journey.to].map(([x, y]) => `translate(${x}px,${y}px)`);
    const ms = Math.max(journey.ms, ARRIVAL_MS * this.speed);
    const easing = cue.closes ? "cubic-bezier(.4,0,.7,.7)" : "cubic-bezier(.3,.1,.4,1)";
    const frames = [{ transform: from, easing }, { transform: to, offset: journey.ms / ms }];
    const start = lead + cue.gesture.impact - journey.ms;
    carrier.toggleAttribute("data-travelling", true);
    this.animate(carrier, [...frames, { transform: to }], [start, ms], { fill: "backwards" })
      .onfinish = () => carrier.toggleAttribute("data-travelling", false);
  }

  /**
   * Gestures add up, so that one which follows through never snaps when the next starts. Each takes
   * a nested group of its own while there is one, since a sum is worked out on the main thread.
   */
  private move(body: Element | null | undefined, poses?: Pose[]): void {
    if (!body || !poses) return;
    const frames = keyframes([{ at: 0 }, ...poses], this.surface);
    const free = [body, ...body.querySelectorAll(".map-gesture")].find((each) => !busy.has(each));
    const times: [number, number] = [this.shot.lead, poses.at(-1)!.at];
    if (!free) return void this.animate(body, frames, times, { composite: "add" });
    busy.add(free);
    this.animate(free, frames, times).onfinish = () => busy.delete(free);
  }

  /** Shows the drawing where `who` stands, for as long as it is animated. */
  private show(drawing: ComponentChild, frames: Keyframe[], times: [number, number]): Element {
    const { layer, at } = this.surface;
    const holder = layer.appendChild(document.createElementNS(layer.namespaceURI, "g"));
    holder.setAttribute("class", "motion-mark");
    holder.setAttribute("aria-hidden", "true");
    holder.setAttribute("transform", `translate(${at})`);
    render(drawing, holder);
    const shown = holder.firstElementChild!;
    this.animate(shown, frames, times).addEventListener("finish", () => holder.remove());
    return shown;
  }

  private mark({ shape, poses }: Mark, shapes: Motions["shapes"]): void {
    const start = this.shot.lead + poses[0].at;
    if (shape === "burst") {
      const when = performance.now() + start / this.speed;
      if (Math.abs(when - lastFlash) < BETWEEN_FLASHES_MS) return;
      lastFlash = when;
    }
    const paths = (shapes?.[shape] ?? SHAPES[shape]).map((d) => <path key={d} d={d} />);
    const frames = keyframes(poses, { way: this.surface.way, unit: 1, pointing: true });
    this.show(<g data-shape={shape}>{paths}</g>, frames, [start, poses.at(-1)!.at - poses[0].at]);
  }

  /** It bounces in beside the roller, on the side away from the other, and shows its face last. */
  private roll({ sides, value }: Shot["dice"][number], place: number): void {
    const { way: [dx, dy], lettering, at } = this.surface;
    const size = Math.max(2.1, lettering * 2.5);
    const [fromX, fromY] = (this.surface.carrier && this.shot.journey?.from) ?? at;
    const side = Math.abs(dy) > Math.abs(dx) && dy < 0 ? 1 : -1;
    const x = fromX - at[0] + place * size * 1.05 - Math.sign(dx) * 0.6;
    const y = fromY - at[1] + side * (1.9 + size / 2);
    const pose = (offset: number, back: number, up: number, turn: number, scale: number) => ({
      offset,
      opacity: offset && offset < 1 ? 1 : 0,
      transform: `translate(${x - back * size}px,${y - up * size}px) rotate(${turn}deg) ` +
        `scale(${scale * size / 32})`,
    });
    const die = (
      <g class="motion-die">
        <path d={dieOutline(sides)} transform="translate(-16 -16)" />
        <text y="6.5">{value}</text>
      </g>
    );
    const shown = this.show(die, [
      { ...pose(0, 1.3, 1, -330, 1.3), easing: "ease-in" },
      { ...pose(0.11, 0.5, 0, -150, 0.95), easing: "ease-out" },
      { ...pose(0.18, 0.2, 0.3, -60, 1.05), easing: "ease-in" },
      { ...pose(0.25, 0, 0, 0, 1.2), easing: "ease-out" },
      pose(0.34, 0, 0, 0, 1),
      pose(0.7, 0, 0, 0, 1),
      pose(1, 0, 0.15, 0, 0.8),
    ], [0, DIE_MS]);
    this.animate(shown.lastElementChild!, [{ opacity: 0 }, { opacity: 0 }], [0, DIE_MS / 4]);
  }

  private say({ word, count, tone, overTarget }: NonNullable<Cue["says"]>, start: number): void {
    const size = Math.max(1.3, this.surface.lettering * 1.45) * (word ? 1 : 1.45) / 16;
    const [x, y] = overTarget ? this.surface.way : [0, 0];
    const pose = (offset: number, up: number, scale: number, opacity = 1) => ({
      offset,
      opacity,
      easing: "ease-out",
      transform: `translate(${x}px,${y - up}px) rotate(-6deg) scale(${scale * size})`,
    });
    const words = word ? t(`motion.${word}`, { count }) : `${tone === "gain" ? "+" : "−"}${count}`;
    const high = word ? 2.4 : 1.4;
    this.show(<text class="motion-says" data-tone={tone}>{words}</text>, [
      pose(0, high - 1.2, 0.4),
      pose(0.14, high, 1.25),
      pose(0.26, high + 0.1, 1),
      pose(0.75, high + 0.6, 1),
      pose(1, high + 1.3, 0.9, 0),
    ], [start, SAYS_MS]);
  }

  private jolt(pixels: number, start: number): void {
    if (!this.surface.carrier) return;
    const frames = [0, 1, -0.6, 0.3, 0].map((share) => ({
      translate: `${share * pixels * 0.4}px ${share * pixels}px`,
    }));
    this.animate(this.surface.layer.closest(".map-viewport")!, frames, [start, 260]);
  }
}
