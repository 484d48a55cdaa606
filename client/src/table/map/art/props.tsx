/** Props seen from above, as filled and outlined paths in a box from 0 to 20. */
import { has, t } from "../../../ui/text.ts";

const [WOOD, PALE, DARK, STEEL, IRON] = ["#a9703c", "#d9a865", "#6b4122", "#c3cad9", "#69728a"];
const [RED, GOLD, PAPER, JADE] = ["#d62f3f", "#ffc629", "#f7efdc", "#4f9a7c"];

function disc(radius: number, x = 10, y = 10): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`;
}

/** Each look is a list of colour and path, in turn. */
const LOOKS = new Map(Object.entries({
  turnbuckle: [
    IRON,
    disc(8.5),
    RED,
    "M4 6q0-2 2-2h8q2 0 2 2v8q0 2-2 2H6q-2 0-2-2z",
    GOLD,
    "M10 5.5l1.3 3.2 3.2 1.3-3.2 1.3-1.3 3.2-1.3-3.2L5.5 10l3.2-1.3z",
  ],
  table: [
    DARK,
    "M2 0h16q2 0 2 2v16q0 2-2 2H2q-2 0-2-2V2q0-2 2-2z",
    "#7d2f22",
    "M1.5 1.5h17v17h-17z",
    PAPER,
    "M7 0h6v20H7z",
    GOLD,
    "M10 6l2 4-2 4-2-4z",
  ],
  crate: [
    PALE,
    "M0 0h20v20H0z",
    WOOD,
    "M3 3h14v14H3zM7.5 3v14M12.5 3v14",
    PALE,
    "M3 3h2l12 12v2h-2L3 5z",
  ],
  barrel: ["#2f6fb3", disc(9.5), "#4a8fd6", disc(7.3), STEEL, disc(1.5, 13, 8)],
  vent: [STEEL, "M0 0h20v20H0z", IRON, disc(8), PAPER, "M10 10l-2-7h4zl7-2v4zl2 7H8zl-7 2V8z"],
  statue: [
    "#8b8571",
    "M6 0h8l6 6v8l-6 6H6l-6-6V6z",
    "#cfa544",
    "M2.5 10Q3 5 10 5t7.5 5q-1 7-7.5 7t-7.5-7z",
    "#ecca6e",
    disc(3.4, 10, 9),
  ],
  screen: [
    PAPER,
    "M0 2l5 8 5-8 5 8 5-8v9l-5 8-5-8-5 8-5-8z",
    RED,
    "M5 10l5-8v9l-5 8zM15 10l5-8v9l-5 8z",
  ],
  lantern: [RED, disc(9), "#ff8a4d", disc(6), GOLD, disc(3)],
  chair: [IRON, "M3 1h14v18h-2V4H5v15H3z", STEEL, "M3 1h14v5H3zM4 9h12l1 6H3z"],
  ladder: [
    GOLD,
    "M2 3h16v1H2zM2 7.3h16v1H2zM2 11.6h16v1H2zM2 16h16v1H2z",
    STEEL,
    "M1 0h4v20H1zM15 0h4v20h-4z",
  ],
  bin: [IRON, disc(9.5), STEEL, disc(7), IRON, "M6 9h8v2H6z"],
  pipe: [STEEL, "M1 17L15 3l4 3-2 2-2-1.5L3 19z"],
  bottle: [JADE, "M8.5 1h3v5l2.5 3v10H6V9l2.5-3z", PAPER, "M6 11h8v4H6z"],
  bell: [DARK, "M1 1h18v18H1z", GOLD, disc(7), IRON, disc(1.6)],
  chain: [
    STEEL,
    [3, 6.5, 10, 13.5, 17].map((x, link) =>
      disc(2.6, x, link % 2 ? 12 : 9) + disc(0.8, x, link % 2 ? 12 : 9)
    ).join(""),
  ],
  bat: [PALE, "M1 17.5L15 1.5q4-1 3.5 3.5L2.5 19z"],
  knife: [STEEL, "M7 11L18 2q-1 8-8 11z", DARK, "M7 11l2 2-5 5-2-2z"],
  sword: [
    STEEL,
    "M5 13L17 2l2-1-1 2L7 15z",
    GOLD,
    "M3 11l6 6-1 1-6-6z",
    RED,
    "M4 14.5L5.5 16l-3 3L1 17.5z",
  ],
  staff: [DARK, "M.5 18.3L18.3 .5l1.2 1.2L1.7 19.5z"],
  mask: [RED, disc(9), GOLD, "M3 6l6 3-4 3zM17 6l-6 3 4 3zM6 14h8l-4 3z"],
  vase: [PAPER, disc(9), "#3b66b5", disc(6), "#1b2540", disc(3)],
}));

const UNKNOWN = [PALE, "M10 0l10 10-10 10L0 10z", WOOD, disc(3)];

export function PropArt({ look }: { look: string }) {
  const layers = LOOKS.get(look) ?? UNKNOWN;
  return (
    <g class="prop-art">
      {layers.map((d, index) =>
        index % 2 ? <path key={index} d={d} fill={layers[index - 1]} /> : null
      )}
    </g>
  );
}

/** A game may leave a prop of its own on the floor, such as a dropped weapon. */
export function lookName(look: string): string {
  return t(has(`map.look.${look}`) ? `map.look.${look}` : "map.kind.prop");
}
