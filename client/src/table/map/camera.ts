/** Pan and zoom. The camera keeps the fight in frame until someone moves it by hand. */
import Panzoom, { type PanzoomObject } from "@panzoom/panzoom";
import type { Signal } from "@preact/signals";
import type { Scene } from "../../net/wire.gen.ts";
import { around, type Bounds, clamp, encloses, type Point } from "./geometry.ts";
import type { Frame } from "./pieces/name-placement.ts";

/** In pixels a foot. Below `LEGIBLE`, the camera gives up the scene's edges for the fight. */
export const LEGIBLE = 14;
const CLOSEST = 80;
const SMALLEST_FRAME = 27;
/** In feet, around the fighters. */
const ELBOW_ROOM = 3;
const SETTLE_MS = 120;

export class Camera {
  readonly panzoom: PanzoomObject;
  private following = true;
  private settling?: ReturnType<typeof setTimeout>;
  private readonly resizes = new ResizeObserver(() => this.following ? this.fit() : this.settle());

  constructor(
    private readonly world: HTMLElement,
    private readonly subject: () => { scene: Scene; fighters: Point[] },
    private readonly zoom: Signal<number>,
    private readonly frame: Signal<Frame | undefined>,
  ) {
    const options = { canvas: true, noBind: true, pinchAndPan: true, cursor: "", step: 0.45 };
    this.panzoom = Panzoom(world, { ...options, overflow: "clip", handleStartEvent: () => {} });
    world.addEventListener("panzoomchange", (event) => {
      if ((event as CustomEvent).detail.originalEvent) this.following = false;
      this.settle();
    });
    this.resizes.observe(world);
  }

  close(): void {
    this.resizes.disconnect();
    clearTimeout(this.settling);
  }

  /** Where on the scene a point of the screen lies. */
  pointAt({ clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): Point {
    const { scene } = this.subject();
    const { x, y, width, height } = this.world.getBoundingClientRect();
    const zoom = Math.min(width / scene.width, height / scene.depth);
    return [
      scene.width / 2 + (clientX - x - width / 2) / zoom,
      scene.depth / 2 + (clientY - y - height / 2) / zoom,
    ];
  }

  /** What lies clear of the toolbars, for which the world has margins. */
  visible(): Bounds {
    const { offsetLeft, offsetTop, clientWidth, clientHeight, parentElement } = this.world;
    const { x, y } = parentElement!.getBoundingClientRect();
    const corners = [[0, 0], [clientWidth, clientHeight]].map(([across, down]) => (
      { clientX: x + offsetLeft + across, clientY: y + offsetTop + down }
    ));
    return around(corners.map((corner) => this.pointAt(corner)));
  }

  fit(animate = false): void {
    const { scene, fighters } = this.subject();
    const { clientWidth, clientHeight } = this.world;
    const closest = Math.max(LEGIBLE, Math.min(clientWidth, clientHeight) / SMALLEST_FRAME);
    const fitting = (wide: number, deep: number) =>
      Math.min(clientWidth / wide, clientHeight / deep, closest);
    const all: Bounds = [-1, -1, scene.width + 1, scene.depth + 1];
    const [left, top, right, bottom] = fighters.length ? around(fighters, 4) : all;
    const whole = fitting(scene.width + 2, scene.depth + 2);
    const zoom = Math.min(fitting(right - left, bottom - top), Math.max(whole, LEGIBLE));
    const x = centred(left, right, scene.width, clientWidth / zoom);
    const y = centred(top, bottom, scene.depth, clientHeight / zoom);
    this.following = true;
    if (zoom > 0) this.look([x, y], zoom, animate);
  }

  keepUp(): void {
    const { fighters } = this.subject();
    if (!this.following || !fighters.length) return;
    if (!encloses(this.visible(), around(fighters, ELBOW_ROOM))) this.fit(true);
  }

  bringIntoView(point: Point): void {
    if (encloses(this.visible(), around([point], 1.5))) return;
    this.look(point, this.natural * this.panzoom.getScale(), false);
  }

  zoomBy(factor: number): void {
    this.following = false;
    this.panzoom.zoom(this.panzoom.getScale() * factor, { animate: true });
  }

  panBy([x, y]: Point): void {
    const pixels = 40 / this.panzoom.getScale();
    this.following = false;
    this.panzoom.pan(-x * pixels, -y * pixels, { relative: true, animate: true });
  }

  /** Pixels a foot when the library's scale is 1, and the scene just fits. */
  private get natural(): number {
    const { scene } = this.subject();
    return Math.min(this.world.clientWidth / scene.width, this.world.clientHeight / scene.depth);
  }

  private look([x, y]: Point, zoom: number, animate: boolean): void {
    const { natural } = this;
    const { scene } = this.subject();
    // The library goes to its start once more just after it is made, so the start is kept current.
    this.panzoom.setOptions({
      minScale: Math.min(0.5, zoom / natural),
      maxScale: Math.max(2, CLOSEST / natural),
      startScale: zoom / natural,
      startX: (scene.width / 2 - x) * natural,
      startY: (scene.depth / 2 - y) * natural,
    });
    this.panzoom.reset({ animate, duration: 400 });
  }

  private covered(): Bounds[] {
    return [...this.world.closest(".map")?.querySelectorAll(".map-bar") ?? []].map((bar) => {
      const { left, top, right, bottom } = bar.getBoundingClientRect();
      const corners = [{ clientX: left, clientY: top }, { clientX: right, clientY: bottom }];
      return around(corners.map((corner) => this.pointAt(corner)));
    });
  }

  private settle(): void {
    clearTimeout(this.settling);
    const measure = () => {
      // While something is printed, the map has no size.
      if (!this.natural) return;
      this.zoom.value = this.natural * this.panzoom.getScale();
      this.frame.value = { edges: this.visible(), covered: this.covered() };
    };
    this.settling = setTimeout(measure, SETTLE_MS);
  }
}

/** The middle of a frame of this span that holds the fight and as much of the scene as it can. */
function centred(from: number, to: number, length: number, span: number): number {
  if (span >= length) return length / 2;
  const nearlyAll = span > length * 0.6;
  const middle = nearlyAll ? clamp(length / 2, to - span / 2, from + span / 2) : (from + to) / 2;
  return clamp(middle, span / 2 - 1.5, length - span / 2 + 1.5);
}
