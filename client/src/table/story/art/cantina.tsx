import { scatter, times } from "../../map/art/paint.tsx";
import { Flooring, Glow, Wash } from "./light.tsx";

const GLASS = ["#1f8a5b", "#e09a2b", "#8f2430", "#d8e6d0", "#2a6aa0"];
const PAPER = ["#ff4d8a", "#ffc629", "#17b8b0", "#f2f0e0", "#9a5be0", "#ff7a2e"];

function Bottles({ y, from, count }: { y: number; from: number; count: number }) {
  return (
    <>
      {times(count, (at) => {
        const tall = 6 + scatter(at + y) * 5;
        return (
          <g key={at} transform={`translate(${from + at * 8.4} ${y})`}>
            <path
              d={`M0 0v${-tall}l1.8-2.5v-4h1.8v4l1.8 2.5V0z`}
              fill={GLASS[Math.floor(scatter(at * y) * 5)]}
            />
            <path d="M.6-6h4.2v3.5H.6z" fill="#f6e7c0" opacity=".8" />
          </g>
        );
      })}
      <path d={`M${from - 4} ${y}h${count * 8.4 + 5}v2.5H${from - 4}z`} fill="#2b130f" />
    </>
  );
}

function Lamp({ x }: { x: number }) {
  return (
    <>
      <Wash d={`M${x - 9} 43h18l26 58h-70z`} colours={["#ffe6a055", "#ffe6a000"]} />
      <Glow x={x} y={44} r={30} colour="#ffd27acc" />
      <circle cx={x} cy="43" r="3" fill="#fffbe8" />
      <path d={`M${x - 0.4} 0h.8v34q9 1 10 9h-21q1-8 10-9z`} fill="#14453c" />
    </>
  );
}

export function Cantina() {
  return (
    <>
      <Wash colours={["#3a1218", "#a8482a", "#5b2018"]} />
      <path d="M0 92h320v44H0z" fill="#143f45" />
      <path d="M0 90h320v2H0z" fill="#e0a63a" />
      <Flooring horizon={136} colours={["#6b3420", "#1e0c10"]} />
      <path d="M12 136V62a27 27 0 0 1 54 0v74z" fill="#d9a866" />
      <Wash d="M17 136V63a22 22 0 0 1 44 0v73z" colours={["#101545", "#3f5fa8"]} />
      <circle cx="48" cy="56" r="4" fill="#f4f0d8" />
      <path d="M17 72q14 0 21 9v34H17zM61 72q-14 0-21 9v34h21z" fill="#4a2416" />
      <path d={times(7, (at) => `M20 ${85 + at * 4}h15m8 0h15`).join("")} stroke="#200d0a" />
      <Wash d="M17 136h44l40 44H10z" colours={["#7f9fe844", "#7f9fe800"]} />
      <path d="M92 100V48Q92 26 165 24q73 2 73 24v52z" fill="#2b130f" />
      <Wash d="M97 100V49q0-18 68-20 68 2 68 20v51z" colours={["#6e3418", "#e9a548"]} />
      <Glow x={165} y={66} r={70} flat={0.6} colour="#ffe6a0aa" />
      <Bottles y={62} from={104} count={15} />
      <Bottles y={86} from={104} count={15} />
      <Wash d="M80 104h172v38H80z" colours={["#5e2c18", "#2b130f"]} />
      {times(16, (at) => (
        <g key={at} transform={`translate(${86 + at * 10} 107)`}>
          <path d="M0 0h9.5v9.5H0z" fill="#e6d8b4" />
          <path d="M4.75.8 8.7 4.75 4.75 8.7.8 4.75z" fill={at % 2 ? "#1c5fb0" : "#d98a1f"} />
        </g>
      ))}
      <path d="M76 99h180v5H76z" fill="#b06a32" />
      <path
        d="M128 99l-1-6h5l-1 6zM204 99V88l2-3v-5h2v5l2 3v11zM214 99l-1-4h4l-1 4z"
        fill="#f3ead0"
      />
      {times(4, (at) => (
        <g key={at} transform={`translate(${103 + at * 42} 126)`}>
          <path d="M-6 2l-4 28M6 2l4 28M-8 19H8" stroke="#170a0a" stroke-width="2" />
          <rect x="-10" y="-3" width="20" height="6" rx="3" fill="#b3202c" />
        </g>
      ))}
      <Glow x={287} y={104} r={48} colour="#ff4d8a77" />
      <path d="M268 144V98a19 19 0 0 1 38 0v46z" fill="#31141c" />
      <path d="M272 142V98a15 15 0 0 1 30 0v44" fill="none" stroke="#ff6f9f" stroke-width="3" />
      <path d="M276 142V99a11 11 0 0 1 22 0v43" fill="none" stroke="#ffc629" stroke-width="1.5" />
      <path d="M279 108v-8a8 8 0 0 1 16 0v8z" fill="#8fe6dc" />
      <path d="M281 116v22m4-22v22m4-22v22m4-22v22" stroke="#c98f4a" />
      <g transform="translate(284 56) rotate(28)">
        <path d="M0-9c7 0 7 5 5 9 6 6 3 14-5 14S-11 6-5 0c-2-4-2-9 5-9" fill="#e0a350" />
        <path
          d="M-1-24h2v21h-2zM-2-29h4v6h-4zM-3 7h6v1.5h-6zM0-3a2.5 2.5 0 1 0 .1 0"
          fill="#2b130f"
        />
      </g>
      <Lamp x={112} />
      <Lamp x={218} />
      {times(20, (at) => (
        <path
          key={at}
          transform={`translate(${at * 16 + 1} ${
            3 + Math.sin((at % 10 + 0.5) * Math.PI / 10) * 11
          }) skewY(${Math.cos((at % 10 + 0.5) * Math.PI / 10) * 12})`}
          d="M0 0h14v11l-2.3-2-2.4 2-2.3-2-2.3 2-2.4-2L0 11zM7 2 4.5 5 7 8l2.5-3zM2 3v3l1.3-1.5zM12 3v3l-1.3-1.5z"
          fill-rule="evenodd"
          fill={PAPER[at % 6]}
        />
      ))}
    </>
  );
}
