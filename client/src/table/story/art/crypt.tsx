import { scatter, times } from "../../map/art/paint.tsx";
import { Flooring, Glow, Wash } from "./light.tsx";

const DARK = "#060c14";

function Candle({ x, y, tall }: { x: number; y: number; tall: number }) {
  return (
    <>
      <Glow x={x} y={y - tall - 2} r={17} colour="#ffab4088" />
      <path d={`M${x - 1.4} ${y}v${-tall}h2.8V${y}z`} fill="#ecd9a8" />
      <path d={`M${x} ${y - tall - 5.5}q3 4.5 0 5.2-3-.7 0-5.2`} fill="#fff0b0" />
    </>
  );
}

function Skull({ x, y }: { x: number; y: number }) {
  return (
    <path
      transform={`translate(${x} ${y})`}
      d="M-2.5 0v-2Q-5-3-4.5-6.5q.8-3.5 4.5-3.5t4.5 3.5Q5-3 2.5-2v2zM-2-6.5a1.3 1.3 0 1 0 .1 0M2-6.5a1.3 1.3 0 1 0 .1 0M0-4l-.8 1.6H.8z"
      fill-rule="evenodd"
      fill="#c4bd9c"
    />
  );
}

function Side() {
  return (
    <>
      {[52, 86, 120].map((y) => (
        <g key={y}>
          <path d={`M22 ${y}v-13q20-17 40 0v13z`} fill={DARK} />
          <path d={`M19 ${y}h46v2.5H19z`} fill="#3c5558" />
          <Skull x={33} y={y} />
          {y === 86 ? <Candle x={50} y={y} tall={7} /> : <Skull x={46} y={y} />}
        </g>
      ))}
      <Wash d="M72 50h15v84H72z" colours={["#1c3238", "#456a68", "#1c3238"]} />
      <path d="M68 45h23v4l-4 4H72l-4-4zM72 128h15l4 5v5H68v-5z" fill="#35524f" />
      <path d="M76 54v73m7-73v73" stroke={DARK} opacity=".4" />
      <path d="M0 0h160Q84 2 79 45 60 8 0 12z" fill={DARK} opacity=".75" />
      <path
        d="M79 45Q84 2 160 0M79 45Q60 8 0 12"
        fill="none"
        stroke="#2c4648"
        stroke-width="5"
        stroke-dasharray="9 .8"
      />
      <Candle x={104} y={146} tall={14} />
      <Candle x={98} y={148} tall={8} />
      <Candle x={109} y={150} tall={5} />
    </>
  );
}

export function Crypt() {
  return (
    <>
      <Wash colours={["#0a1620", "#1d3a40", "#0c1a22"]} />
      {times(
        210,
        (at) => (
          <rect
            key={at}
            x={at % 15 * 23 - Math.floor(at / 15) % 2 * 11}
            y={Math.floor(at / 15) * 9.5}
            width="22"
            height="8.6"
            rx="1"
            fill="#7fb0a8"
            opacity={0.03 + scatter(at) * 0.1}
          />
        ),
      )}
      <Flooring horizon={132} colours={["#2c4a4a", DARK]} />
      <Glow x={160} y={74} r={90} colour="#4ff0b866" />
      <path
        d="M122 132V66a38 42 0 0 1 76 0v66"
        fill={DARK}
        stroke="#4a706c"
        stroke-width="8"
        stroke-dasharray="10 .8"
      />
      <Wash d="M142 100V62a18 21 0 0 1 36 0v38z" colours={["#d6ffe8", "#37b596"]} />
      <path d="M151 44v56m9-59v59m9-56v56M142 64h36" stroke={DARK} stroke-width="1.1" />
      {times(
        6,
        (at) => (
          <path
            key={at}
            d={`M${142 - at * 3} ${100 + at * 5.3}h${36 + at * 6}v4.3h${-36 - at * 6}z`}
            fill="#58b09a"
            opacity={0.8 - at * 0.1}
          />
        ),
      )}
      <Wash d="M142 100h36l64 80H78z" colours={["#9fffd844", "#9fffd800"]} />
      <Side />
      <g transform="matrix(-1 0 0 1 320 0)">
        <Side />
      </g>
      <Glow x={160} y={154} r={62} flat={0.16} colour="#000" />
      <Wash d="M124 128h72v24h-72z" colours={["#48665f", "#1a2c30"]} />
      <path d="M127 124h66l3 4h-72z" fill="#7dffd0" />
      <path d="M119 151h82v5h-82z" fill="#2a4242" />
      <path d="M114 123l8-9 66-3 8 7v5l-82 4z" fill="#6c8f84" />
      <path
        d={times(6, (at) => `M${129 + at * 11} 145v-10h8v7h-4v-3`).join("")}
        fill="none"
        stroke="#101f24"
      />
      <path
        d="M0 44 26 0M0 0l17 15M0 0l8 30M0 12q7-1 11-12M0 24q4-5 6-3 1-8 7-9 0-7 6-12"
        fill="none"
        stroke="#cfe6dc"
        stroke-width=".3"
        opacity=".5"
      />
      <Glow x={60} y={160} r={100} flat={0.16} colour="#9fe8d044" />
      <Glow x={262} y={152} r={90} flat={0.14} colour="#9fe8d044" />
    </>
  );
}
