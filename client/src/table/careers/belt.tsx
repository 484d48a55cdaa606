/** A championship belt, 120 by 48 around the origin. A PNG is made from it, so it uses no CSS. */

const INK = "#25143f";
/** The strap, the plates and the jewel. */
export const LOOKS = [
  ["#3b2a55", "#ffc629", "#e0234e"],
  ["#d81e45", "#ffc629", "#fff9ea"],
  ["#fff9ea", "#ffc629", "#0e9f6e"],
  ["#1565c0", "#dfe6ee", "#ffc629"],
  ["#0b7d52", "#ffc629", "#d81e45"],
  ["#7a35c2", "#e59a5c", "#55e0d4"],
];

const RAYS = Array.from({ length: 32 }, (_, index) => {
  const [angle, reach] = [index * Math.PI / 16, index % 2 ? 19 : 23];
  return [Math.sin(angle) * reach * 1.08, Math.cos(angle) * reach].map((n) => n.toFixed(1));
}).join(" ");

export function BeltArt({ look }: { look: number }) {
  const [strap, metal, jewel] = LOOKS[look];
  return (
    <g stroke={INK} stroke-width="1.4" stroke-linejoin="round" fill={metal}>
      <path
        d="M-55-9H-34Q-20-19 0-19T34-9H55Q59-9 59 0T55 9H34Q20 19 0 19T-34 9H-55Q-59 9-59 0T-55-9Z"
        fill={strap}
      />
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <path d="M29-7 36-9 43-6V6L36 9 29 7Z" />
          <path d="M36-4 39 0 36 4 33 0Z" fill={jewel} stroke-width="0.8" />
          <path
            d="M49-4h0m0 8h0m5-8h0m0 8h0"
            stroke={metal}
            stroke-width="3"
            stroke-linecap="round"
          />
        </g>
      ))}
      <polygon points={RAYS} />
      <ellipse rx="16" ry="15" fill={jewel} />
      <path d="M0-12C12-12 10 4 5 10Q0 14-5 10C-10 4-12-12 0-12Z" stroke-width="1" />
      <path
        d="M-7-5-1.5-1Q-7 2-7-5M7-5 1.5-1Q7 2 7-5M-3 6H3Q0 10-3 6"
        fill={INK}
        stroke-width="0.6"
      />
    </g>
  );
}

/** Sized by the CSS variable --belt. It is decoration: put the name beside it. */
export function Belt({ look }: { look: number }) {
  return (
    <svg class="belt" viewBox="-60 -24 120 48" aria-hidden="true">
      <BeltArt look={look} />
    </svg>
  );
}
