/** Points, and the SVG paths that are drawn through them. Angles are degrees, clockwise from east. */
export type Point = readonly [x: number, y: number];

export const sin = (angle: number) => Math.sin(angle * Math.PI / 180);
export const cos = (angle: number) => sin(angle + 90);

export function toward([x, y]: Point, angle: number, distance: number): Point {
  return [x + cos(angle) * distance, y + sin(angle) * distance];
}

/** Samples from 0 to 1, both included. */
export function along<Each>(steps: number, at: (share: number, index: number) => Each): Each[] {
  return Array.from({ length: steps + 1 }, (_, index) => at(index / steps, index));
}

/** A smooth curve through evenly spaced values, read at a share from 0 to 1. */
export function eased(values: readonly number[], share: number): number {
  const last = values.length - 1;
  const place = Math.max(0, Math.min(1, share)) * last;
  const index = Math.floor(place);
  const t = place - index;
  const b = values[index];
  const a = index ? values[index - 1] : b;
  const c = values[Math.min(last, index + 1)];
  const d = values[Math.min(last, index + 2)];
  return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2;
}

export function curve(points: readonly Point[], steps = 10): Point[] {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return along(steps, (share) => [eased(xs, share), eased(ys, share)]);
}

/** From 0 to 1, and always the same for one seed, so that a picture holds still. */
export function scatter(seed: number): number {
  return Math.abs(Math.sin(seed * 127.1 + 3.7) * 43758.5) % 1;
}

export function shape(points: readonly Point[]): string {
  const tenth = (value: number) => Math.round(value * 10) / 10;
  return `M${points.map(([x, y]) => `${tenth(x)} ${tenth(y)}`).join(" ")}Z`;
}

const TAPERED = [0, 0.75, 1, 0.7, 0];
/** The brush is pressed down, and lifted slowly. */
export const PRESSED = [0.25, 1, 0.8, 0.45, 0.6, 0.3, 0];

function heading(points: readonly Point[], index: number): number {
  const [from, to] = [points[index - 1] ?? points[index], points[index + 1] ?? points[index]];
  return Math.atan2(to[1] - from[1], to[0] - from[0]) * 180 / Math.PI;
}

/** The outline of a stroke whose width follows `pressure`. */
export function brush(points: readonly Point[], width: number, pressure = TAPERED): string {
  const edge = (turn: number) =>
    points.map((point, index) => {
      const half = eased(pressure, index / (points.length - 1)) * width / 2;
      return toward(point, heading(points, index) + turn, half);
    });
  return shape([...edge(90), ...edge(-90).reverse()]);
}

/** A wide stroke whose bristles run dry one by one. */
export function dryBrush(points: readonly Point[], width: number, bristles = 14): string {
  return along(bristles, (across, bristle) => {
    const from = Math.floor(scatter(bristle + width) * points.length * 0.07);
    const to = Math.ceil(points.length * (0.55 + 0.45 * scatter(bristle * 3 + width)));
    const track = points.map((point, index) =>
      toward(point, heading(points, index) + 90, (across - 0.5) * width)
    );
    return brush(track.slice(from, to), width / bristles * 2.4, [0.5, 1, 0.9, 0.6, 0.3, 0.2, 0]);
  }).join("");
}

/** A jagged star, as for an impact. */
export function burst(centre: Point, radius: number, spikes = 12): string {
  return shape(
    along(spikes * 2 - 1, (_, index) => {
      const reach = index % 2 ? 0.45 + 0.12 * scatter(index) : 0.75 + 0.45 * scatter(index);
      return toward(centre, index * 180 / spikes, radius * reach);
    }),
  );
}

/** Thin wedges that point at the centre and stop short of it. */
export function speedLines(centre: Point, clear: number, count: number, thickness = 1): string {
  return along(count - 1, (_, index) => {
    const angle = (index + scatter(index)) * 360 / count;
    const spread = thickness * (0.3 + scatter(index * 7));
    const tip = toward(centre, angle, clear * (1 + 0.7 * scatter(index * 5)));
    return shape([tip, toward(centre, angle - spread, 1100), toward(centre, angle + spread, 1100)]);
  }).join("");
}
