import { scatter, times } from "../../map/art/paint.tsx";
import { Glow, Wash } from "./light.tsx";

const INK = "#22252e";

function Roof({ y, half }: { y: number; half: number }) {
  const top = half * 0.45;
  return (
    <>
      <path
        d={`M${-top} ${y - 12}h${top * 2}q${top * 0.6} 11 ${half - top} 7-2 6-9 6H${
          9 - half
        }q-7 0-9-6 ${top * 0.6} 4 ${half - top} -7`}
        fill={INK}
      />
      <path d={`M${8 - half} ${y + 1}H${half - 8}`} stroke="#d9a441" stroke-width=".8" />
    </>
  );
}

function Needles({ x, y, r }: { x: number; y: number; r: number }) {
  return (
    <>
      {times(
        9,
        (at) => (
          <ellipse
            key={at}
            cx={x + (scatter(at + x) - 0.5) * r * 1.7}
            cy={y + (scatter(at + y) - 0.5) * r * 0.4}
            rx={r * 0.45}
            ry={r * 0.13}
            fill={at % 3 ? "#243b38" : "#3c5a4c"}
          />
        ),
      )}
    </>
  );
}

export function Shrine() {
  return (
    <>
      <Wash colours={["#e3b98a", "#f6e6c4", "#efe6d2"]} />
      <Glow x={118} y={46} r={62} colour="#f08a4a88" />
      <circle cx="118" cy="46" r="19" fill="#d9432a" />
      <Wash
        d="M0 130V72q8-20 16-4 8-38 20-30 8 6 14 36 12-22 22 2 14-30 26-14 6 10 12 22 14-26 26-12 8 12 14 2 10-34 22-26 8 10 14 30 50-20 66-36 10-26 20-8 8 24 16 18 12-22 32 10v68z"
        colours={["#8f9aa6", "#efe6d200"]}
      />
      <Wash
        d="M0 160V100q12-10 20 4 10-44 26-38 10 6 14 38 10-12 18 6 12 14 24 4 12-24 24-6 10 26 40 30l100-30q8-44 24-40 10 6 14 30 8-10 16 0v62z"
        colours={["#55667a", "#b9bfc0", "#efe6d200"]}
      />
      <Glow x={90} y={126} r={130} flat={0.16} colour="#fffaf0" />
      <Wash
        d="M112 180q16-12 24-34 14-6 18-26l10-16h92l8 14q12 4 14 24 16 12 20 38z"
        colours={["#5a5f66", "#22252e"]}
      />
      <path
        d="M166 110l-6 22-12 10-6 22M248 108l6 22 10 10 2 24M234 122l4 20-6 16M176 124l-8 26"
        fill="none"
        stroke="#15171e"
        stroke-width="1.2"
        opacity=".6"
      />
      {times(
        14,
        (at) => (
          <path
            key={at}
            d={`M${199 - at * 1.3 - at * at * 0.12} ${105 + at * 5.4}h${20 + at * 1.9}v${3.8}h${
              -20 - at * 1.9
            }z`}
            fill="#cfc6b0"
            opacity={0.95 - at * 0.03}
          />
        ),
      )}
      <g transform="translate(209 0)">
        <path d="M-38 99h76v6h-76z" fill="#b9b09a" />
        <path d="M-27 73h54v26h-54zM-15 51h30v12h-30z" fill="#6e1f17" />
        <path d="M-7 79H7v20H-7zM-4 55h8v6h-8z" fill="#ffcf70" />
        <path d="M-29 73h3v26h-3zM-12 73h3v26h-3zM9 73h3v26H9zM26 73h3v26h-3z" fill="#d9432a" />
        <path
          d="M-23 80h8v10h-8zM15 80h8v10h-8zM-19 80v10M19 80v10M-23 85h8M15 85h8"
          fill="none"
          stroke="#d9a441"
          stroke-width=".6"
        />
        <Roof y={73} half={45} />
        <Roof y={51} half={31} />
        <path d="M-15 40v-4l4 3h9l2-10 2 10h9l4-3v4z" fill={INK} />
        <Glow x={0} y={90} r={20} colour="#ffcf7088" />
      </g>
      <Glow x={270} y={158} r={90} flat={0.2} colour="#fffaf0cc" />
      <Glow x={120} y={168} r={70} flat={0.25} colour="#fffaf0cc" />
      <path d="M0 180v-46q16-6 28 4 20 4 26 22 14 6 18 20z" fill={INK} />
      <path
        d="M12 138q12-24 2-46-6-22 14-40 10-8 12-22l3 1q0 12-7 22 18-4 34 6-22-6-38 2-10 14-6 28 12-8 30-4-18 0-28 12 6 22 0 44z"
        fill="#2e2622"
      />
      <Needles x={40} y={27} r={26} />
      <Needles x={68} y={55} r={20} />
      <Needles x={52} y={81} r={17} />
      <Needles x={10} y={52} r={18} />
      <path
        d="M150 26q4-2 6 2 2-4 7-3M166 18q3-2 5 1 2-3 5-2M140 16q3-1 4 1 2-2 4-2"
        fill="none"
        stroke={INK}
        stroke-width=".7"
      />
    </>
  );
}
