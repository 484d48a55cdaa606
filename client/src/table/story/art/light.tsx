/** What the paintings share. Each fills a box of 320 by 180, and may lose its edges. */
import { useId } from "preact/hooks";
import { times } from "../../map/art/paint.tsx";

/** A shape, by default the whole picture, shaded from top to bottom. */
export function Wash({ colours, d = "M0 0h320v180H0z" }: { colours: string[]; d?: string }) {
  const id = useId();
  return (
    <>
      <linearGradient id={id} x2="0" y2="1">
        {colours.map((colour, place) => (
          <stop key={place} offset={place / (colours.length - 1)} stop-color={colour} />
        ))}
      </linearGradient>
      <path d={d} fill={`url(#${id})`} />
    </>
  );
}

interface GlowProps {
  x: number;
  y: number;
  r: number;
  /** Its height, as a share of its width. */
  flat?: number;
  colour: string;
}

export function Glow({ x, y, r, flat = 1, colour }: GlowProps) {
  const id = useId();
  return (
    <>
      <radialGradient id={id}>
        <stop stop-color={colour} />
        <stop offset=".4" stop-color={colour} stop-opacity=".4" />
        <stop offset="1" stop-color={colour} stop-opacity="0" />
      </radialGradient>
      <ellipse cx={x} cy={y} rx={r} ry={r * flat} fill={`url(#${id})`} />
    </>
  );
}

/** Boards or flags that run from the horizon towards the viewer. */
export function Flooring({ horizon, colours }: { horizon: number; colours: string[] }) {
  const along = times(
    25,
    (at) => `M${160 + (at - 12) * 15} ${horizon}L${160 + (at - 12) * 34} 180`,
  );
  const across = times(4, (at) => `M0 ${horizon + (180 - horizon) * ((at + 1) / 5) ** 1.6}h320`);
  return (
    <>
      <Wash d={`M0 ${horizon}h320V180H0z`} colours={colours} />
      <path d={[...along, ...across].join("")} stroke="#0004" stroke-width=".5" />
    </>
  );
}

export function Lantern({ x, y, size = 1 }: { x: number; y: number; size?: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <Glow x={0} y={0} r={34} colour="#ff9a3caa" />
      <path d="M0-22v14M0 9v5" stroke="#2a130c" stroke-width=".7" />
      <ellipse rx="9" ry="8" fill="#d9341f" />
      <Glow x={0} y={0} r={9} colour="#ffe08a" />
      <path
        d="M0-8C-9-5-9 5 0 8 9 5 9-5 0-8C-4-4-4 4 0 8 4 4 4-4 0-8"
        fill="none"
        stroke="#8c1a0d"
        stroke-width=".4"
      />
      <path d="M-4-9h8v2h-8zM-4 7h8v2h-8zM-1 13h2l1 8h-4z" fill="#e0a63a" />
    </g>
  );
}
