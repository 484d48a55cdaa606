import type { Point } from "./strokes.ts";

export interface Letters {
  at: Point;
  size: number;
  /** Longer text is set smaller. */
  room: number;
  fill: string;
  outline?: string;
  anchor?: "start" | "middle" | "end";
  children: string;
}

const SMALLEST = 0.45;
/** Words are measured at one size, since each new size of a font is slow to make. */
const RULER_SIZE = 100;
let ruler: CanvasRenderingContext2D | undefined;

/** Sets one line in this font. What cannot shrink to fit is cut short. */
export function Lettering({ font, at: [x, y], size, room, ...line }: Letters & { font: string }) {
  ruler ??= document.createElement("canvas").getContext("2d")!;
  ruler.font = `${RULER_SIZE}px ${font}`;
  const width = ruler.measureText(line.children).width * size / RULER_SIZE;
  const scale = Math.min(1, room / width);
  const letters = Array.from(line.children);
  const text = scale < SMALLEST
    ? `${letters.slice(0, letters.length * scale / SMALLEST - 1).join("")}…`
    : line.children;
  const fitted = size * Math.max(SMALLEST, scale);
  return (
    <text
      x={x}
      y={y - (size - fitted) / 3}
      font-family={font}
      font-size={fitted}
      text-anchor={line.anchor ?? "middle"}
      fill={line.fill}
      stroke={line.outline}
      stroke-width={fitted / 6}
      stroke-linejoin="round"
      text-rendering="geometricPrecision"
      paint-order="stroke"
    >
      {text}
    </text>
  );
}
