import { times } from "../../map/art/paint.tsx";
import { Flooring, Glow, Lantern, Wash } from "./light.tsx";

const WOOD = "#24110c";

function Screen({ x }: { x: number }) {
  const bars = times(7, (at) => `M${x + at * 7} 64v44`).join("") +
    times(5, (at) => `M${x} ${64 + at * 11}h42`).join("");
  return (
    <>
      <Wash d={`M${x} 64h42v44h-42z`} colours={["#f6d48e", "#c9803a"]} />
      <path d={bars} stroke={WOOD} stroke-width=".8" />
      <path
        d={`M${x} 64h42v62h-42zM${x + 4} 112h34v10h-34z`}
        fill="none"
        stroke={WOOD}
        stroke-width="2"
      />
    </>
  );
}

function Jar({ x, y, size }: { x: number; y: number; size: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <Wash d="M-6 0q-9-16-1-22l3-2h8l3 2q8 6-1 22z" colours={["#7a4a2a", "#25130e"]} />
      <path d="M0-18l5 5.5L0-7l-5-5.5zM-6-22l2-5h8l2 5z" fill="#c9301c" />
      <path d="M-2-14h4m-2-2v6m-2-1.5h4" stroke={WOOD} stroke-width=".7" />
    </g>
  );
}

function Table({ x }: { x: number }) {
  return (
    <g transform={`translate(${x} 132)`}>
      <Glow x={0} y={28} r={48} flat={0.2} colour="#000a" />
      <path
        d="M-28 6h56v5h-4v18h-4V12h-40v17h-4V11h-4zM-44 16h12v3h-2v10h-2V19h-4v10h-2V19h-2zM32 16h12v3h-2v10h-2V19h-4v10h-2V19h-2z"
        fill={WOOD}
      />
      <path d="M-22-1h44l8 7h-60z" fill="#a8642e" />
      <path
        d="M-8 3q-5-8 2-9l1-2 1 2q4 0 4 4l4-3-4 8zM8 0h6l-1.5 3h-3zM-19 1h5l-1 3h-3z"
        fill="#dfe6d8"
      />
    </g>
  );
}

export function Inn() {
  return (
    <>
      <Wash colours={["#1c0d0b", "#6b351b", "#3a1a10"]} />
      {times(
        7,
        (at) => (
          <path
            key={at}
            d={`M${12 + at * 45} 8h26v30h-26z`}
            fill="#c9803a"
            opacity={at % 3 ? 0.3 : 0.6}
          />
        ),
      )}
      <path
        d={`M0 26h320M0 31h320${times(41, (at) => `M${at * 8} 26v18`).join("")}`}
        stroke={WOOD}
        stroke-width="1.6"
      />
      <path d="M0 43h320v8H0z" fill={WOOD} />
      <path d="M0 46h320v1.5H0z" fill="#b5802f" />
      <Flooring horizon={127} colours={["#7a4422", "#1c0d0b"]} />
      {[8, 62, 216, 270].map((x) => <Screen key={x} x={x} />)}
      <circle cx="160" cy="93" r="38" fill={WOOD} />
      <Wash d="M160 59a34 34 0 1 0 .1 0" colours={["#15284a", "#6a93b0"]} />
      <Glow x={172} y={77} r={20} colour="#e6f0ffaa" />
      <circle cx="172" cy="77" r="6.5" fill="#f6f2dc" />
      <path d="M127 101q10-20 18-8 6 10 12 6 10-16 18-2 8 8 17 6a34 34 0 0 1-65-2" fill="#2c4a68" />
      <path d="M131 110q28-8 58 1a34 34 0 0 1-58-1" fill="#172c44" />
      <path d="M129 80q14 0 22-9M139 78l9 5" fill="none" stroke={WOOD} />
      {[[151, 71], [145, 75], [148, 83], [137, 77], [142, 81]].map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r="1.4" fill="#f6b8c4" />
      ))}
      <Glow x={160} y={140} r={50} flat={0.25} colour="#9fc4e855" />
      {[51, 109, 203, 261].map((x) => (
        <g key={x}>
          <Wash d={`M${x} 0h8v130h-8z`} colours={["#4a120c", "#b32a18", "#5e160e"]} />
          <path d={`M${x - 2} 128h12v5h-12zM${x - 10} 51h28q-8 2-10 9h-8q-2-7-10-9`} fill={WOOD} />
        </g>
      ))}
      <path d="M142 35h36v16h-36z" fill="#16100e" stroke="#d9a441" />
      <path d="M147 46q4-10 8-3 2 4 5-2 4-5 6 2 2 4 7 1M147 47.5h26" fill="none" stroke="#d9a441" />
      <Jar x={14} y={142} size={1.1} />
      <Jar x={31} y={138} size={0.75} />
      <Jar x={304} y={144} size={1.2} />
      <Table x={84} />
      <Table x={238} />
      <Lantern x={83} y={42} />
      <Lantern x={237} y={42} />
      <Lantern x={22} y={28} size={1.4} />
      <Lantern x={298} y={28} size={1.4} />
    </>
  );
}
