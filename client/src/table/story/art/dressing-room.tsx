import { times } from "../../map/art/paint.tsx";
import { Flooring, Glow, Wash } from "./light.tsx";

function Mask({ x, y, cloth, trim }: { x: number; y: number; cloth: string; trim: string }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M0-11C7-11 9-5 8 1S4 11 0 11-7 7-8 1-7-11 0-11" fill={cloth} />
      <path
        d="M1-1 8-7Q8 3 2 2ZM-1-1-8-7Q-8 3-2 2ZM0-11l2 4-2 4-2-4zM-4 6q4-4 8 0-4 5-8 0"
        fill={trim}
      />
      <path
        d="M2.5 0 6-3Q6 1.5 2.5 1ZM-2.5 0-6-3Q-6 1.5-2.5 1ZM-2.5 6q2.5-1.5 5 0-2.5 2-5 0"
        fill="#170d2b"
      />
    </g>
  );
}

function Locker({ x }: { x: number }) {
  return (
    <g transform={`translate(${x} 34)`}>
      <Wash d="M0 0h21v94H0z" colours={["#a82f3f", "#4d1428"]} />
      <path
        d="M2 2h17v88H2zM5 8h11M5 11h11M5 14h11M5 78h11M5 81h11"
        fill="none"
        stroke="#2c0b1a"
        stroke-width=".8"
      />
      <path d="M15 42h2v9h-2zM7 20h7v4H7z" fill="#e3c58b" />
    </g>
  );
}

export function DressingRoom() {
  const bulbs = [
    ...times(7, (at) => [121 + at * 13, 27]),
    ...times(8, (at) => [at % 2 ? 199 : 121, 40 + (at >> 1) * 13]),
  ] as number[][];
  return (
    <>
      <Wash colours={["#0e2730", "#235b5e", "#12343c"]} />
      <path d="M0 82h320v46H0z" fill="#7fa79a" opacity=".35" />
      <path
        d={times(40, (at) => `M${at * 8} 82v46`).join("") +
          times(6, (at) => `M0 ${82 + at * 8}h320`).join("")}
        stroke="#0c2a30"
        stroke-width=".4"
      />
      <path d="M0 79h320v3H0z" fill="#c9973a" />
      <path d="M0 9h226q6 0 6-6V0M0 14h320" fill="none" stroke="#081a20" stroke-width="2.5" />
      <Flooring horizon={128} colours={["#4b3340", "#170d1e"]} />
      {times(4, (at) => <Locker key={at} x={8 + at * 22} />)}
      <path
        d="M60 34l2-3h3v-3q-6-2-6-10h14q0 8-6 10v3h3l2 3z"
        fill="#b88a35"
      />
      <Glow x={160} y={58} r={105} colour="#ffd68a88" />
      <rect x="115" y="21" width="90" height="72" rx="3" fill="#3a1c1c" />
      <Wash d="M127 33h66v56h-66z" colours={["#b9dcd6", "#4c8288"]} />
      <path d="M150 33h14l-37 44V60zM170 33h4l-47 56v-5z" fill="#fff" opacity=".25" />
      <path d="M177 36l12 2-2 15-12-2z" fill="#f3e6c8" />
      <path d="M178 38l9 1.5-1.3 9-9-1.5z" fill="#7b4a55" />
      {bulbs.map(([x, y]) => (
        <g key={`${x} ${y}`}>
          <Glow x={x} y={y} r={11} colour="#ffe9a8" />
          <circle cx={x} cy={y} r="2.6" fill="#fffbe8" />
        </g>
      ))}
      <Glow x={160} y={140} r={90} flat={0.22} colour="#ffcf8055" />
      <path d="M110 101h28v33h-28zM182 101h28v33h-28z" fill="#43221d" />
      <path
        d="M113 104h22v8h-22zM113 115h22v15h-22zM185 104h22v8h-22zM185 115h22v15h-22z"
        fill="#5e3226"
      />
      <path d="M106 96h108v5H106z" fill="#93562f" />
      <path d="M143 84h4v9h4v3h-12v-3h4z" fill="#2a1518" />
      <Mask x={145} y={76} cloth="#f0b429" trim="#c70f56" />
      <path d="M168 96v-8l2-2v-3h2v3l2 2v8zM177 96v-5h8v5z" fill="#1f7a63" />
      <g transform="rotate(3 238 52)">
        <path d="M219 28h36v47h-36z" fill="#ecd9a8" />
        <path d="M222 31h30v6h-30zM222 65h30v2h-30zM226 69h22v2h-22z" fill="#c22a35" />
        <g transform="translate(237 51) scale(.8)">
          <Mask x={-10} y={0} cloth="#1c5fb0" trim="#fff" />
          <Mask x={10} y={0} cloth="#25143f" trim="#e2452c" />
        </g>
      </g>
      <path d="M262 37h50v4h-50z" fill="#5e3226" />
      <Wash
        d="M277 38q-8 4-9 24l-5 52q8 6 15 1 9 6 18-1l-8-52q-2-20-11-24"
        colours={["#e0357a", "#65124a"]}
      />
      <path d="M276 44l-5 70M279 44l-1 70M281 48l8 66" stroke="#4a0b38" stroke-width=".8" />
      <path d="M263 113q8 6 15 1 9 6 18-1" fill="none" stroke="#f0b429" stroke-width="2" />
      <Mask x={303} y={52} cloth="#1fa58f" trim="#fff4dc" />
      <path d="M18 141h76l5 6H10zM16 147h4v17h-4zM89 147h4v17h-4z" fill="#7a4528" />
      <path d="M58 140h16l3 7v12H60v-12z" fill="#d9d2bf" />
      <Glow x={248} y={147} r={24} flat={0.18} colour="#000" />
      {[232, 246].map((x) => (
        <g key={x} transform={`translate(${x} ${x / 7 + 89})`}>
          <Wash
            d="M0 0h9q-2 9-1 16 3 3 8 4 2 1 2 4H0q-1-4 1-8Q-1 8 0 0"
            colours={["#e0357a", "#7a1650"]}
          />
          <path d="M0 .8h9M0 24h18M6 4h3M5.5 7h3M5.5 10h3M5.5 13h3M6 17l2.5-1" stroke="#f0b429" />
        </g>
      ))}
    </>
  );
}
