/** Finds each token's name a place clear of the tokens, the toolbars and the other names. */
import type { Token } from "../../../net/wire.gen.ts";
import { around, type Bounds, clamp, encloses, overlap, TOKEN_RADIUS } from "../geometry.ts";

export type LabelSide = "below" | "above" | "left" | "right";

export interface Placement {
  side: LabelSide;
  /** Feet to the right, by which a name above or below is slid back into the frame. */
  slide: number;
  /** It found no room, so it shows only while its token is pointed at. */
  crowded?: boolean;
}

/** What the camera shows, and the parts of it that toolbars cover. */
export interface Frame {
  edges: Bounds;
  covered: Bounds[];
}

const LONGEST = 18;
const graphemes = new Intl.Segmenter();

/** A copy keeps its number, which is all that tells it from the others. */
export function shortened(name: string): string {
  if (name.length <= LONGEST) return name;
  const letters = [...graphemes.segment(name)].map(({ segment }) => segment);
  if (letters.length <= LONGEST) return name;
  const number = name.match(/ \d{1,3}$/)?.[0] ?? "";
  return `${letters.slice(0, LONGEST - 1 - number.length).join("").trim()}…${number}`;
}

/** Where a name could go, best first. `inwards` is the side on which the other tokens are. */
function places({ x, y }: Token, wide: number, high: number, inwards: LabelSide, frame?: Bounds) {
  const [half, gap] = [wide / 2, TOKEN_RADIUS + 0.2];
  const reach = half + 0.2;
  const slide = frame ? clamp(clamp(x, frame[0] + reach, frame[2] - reach) - x, -half, half) : 0;
  const boxes: Record<LabelSide, Bounds> = {
    below: [x + slide - half, y + gap, x + slide + half, y + gap + high],
    above: [x + slide - half, y - gap - high, x + slide + half, y - gap],
    right: [x + gap, y - high / 2, x + gap + wide, y + high / 2],
    left: [x - gap - wide, y - high / 2, x - gap, y + high / 2],
  };
  const all = [...new Set<LabelSide>(["below", "above", inwards, "left", "right"])].map((side) => (
    { side, slide: side === "below" || side === "above" ? slide : 0, box: boxes[side] }
  ));
  const whole = all.filter(({ box }) => frame && encloses(frame, box));
  return whole.length ? whole : all;
}

/**
 * By token. Earlier tokens choose first, and the first `vital` are shown even in a crowd, over a
 * token rather than over a name. `size` is in feet.
 */
export function placeLabels(
  named: [Token, string][],
  vital: number,
  size: number,
  frame?: Frame,
): Map<string, Placement> {
  const names = [...frame?.covered ?? []];
  const discs = named.map(([{ x, y }]) => around([[x, y]], TOKEN_RADIUS + 0.19));
  const middle = named.reduce((sum, [{ x }]) => sum + x, 0) / named.length;
  const place = (token: Token, name: string, shown: boolean): Placement => {
    const wide = Math.min(name.length, LONGEST) * size * 0.66;
    const open = places(token, wide, size, token.x > middle ? "left" : "right", frame?.edges);
    const clearOf = (taken: Bounds[]) =>
      open.find(({ box }) => !taken.some((other) => overlap(box, other)));
    const found = clearOf([...discs, ...names]) ?? (shown && (clearOf(names) ?? open[0]));
    if (found) names.push(found.box);
    return found || { ...open[0], crowded: true };
  };
  return new Map(
    named.map(([token, name], index) => [token.id, place(token, name, index < vital)]),
  );
}
