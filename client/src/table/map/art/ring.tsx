import { Dusk, Glow, Paving, scatter, Surroundings, Tile, times } from "./paint.tsx";

const SHIRTS = ["#e8246f", "#17b8b0", "#ffc629", "#7a4be0", "#ff7033", "#3c9bff", "#f4ead2"];
const HEADS = ["#24150f", "#5a3420", "#c98d5e", "#120c1c", "#8a5a36", "#e8246f", "#d9d2c4"];

function Fan({ seed }: { seed: number }) {
  const pick = (from: string[], salt: number) => from[Math.floor(scatter(seed + salt) * 7)];
  const x = (seed % 8) * 2.5 + 1.1 + scatter(seed + 0.3) * 0.3;
  const y = Math.floor(seed / 8) * 2.5 + 1.1 + scatter(seed + 0.6) * 0.3;
  return (
    <g transform={`translate(${x} ${y}) rotate(${scatter(seed) * 70 + 55})`}>
      <ellipse rx={1.05} ry={0.58} fill={pick(SHIRTS, 0.1)} />
      <circle r={0.5} fill={pick(HEADS, 0.2)} stroke="#0d081b" stroke-width={0.08} />
    </g>
  );
}

function Mat({ apron, rays, canvas }: Record<"apron" | "rays" | "canvas", string>) {
  const star = times(16, (point) => {
    const [reach, angle] = [point % 2 ? 2.2 : 4.3, point * Math.PI / 8];
    return `${reach * Math.sin(angle)},${reach * Math.cos(angle)}`;
  });
  return (
    <g transform="translate(20 20)">
      <rect x={-12.4} y={-12.2} width={26} height={26} rx={0.8} fill="#05020d" opacity={0.6} />
      <rect x={-13} y={-13} width={26} height={26} rx={0.6} fill={apron} />
      {times(4, (side) => (
        <path
          transform={`rotate(${side * 90})`}
          d={`M-11 12.9${"l.55-.9.55.9".repeat(20)}`}
          fill="#ffc629"
        />
      ))}
      <svg x={-11.4} y={-11.4} width={22.8} height={22.8} viewBox="-11 -11 22 22">
        <rect x={-11} y={-11} width={22} height={22} fill={canvas} />
        {times(
          16,
          (ray) => <path transform={`rotate(${ray * 22.5})`} d="M0 0l-1.6 17h3.2z" fill={rays} />,
        )}
      </svg>
      <circle r={5.6} fill={canvas} stroke={apron} stroke-width={0.3} opacity={0.9} />
      <g opacity={0.45}>
        <circle r={5} fill="none" stroke="#17b8b0" stroke-width={0.3} stroke-dasharray=".5 .285" />
        <polygon points={star.join(" ")} fill="#ffb400" />
        <circle r={1.4} fill={apron} />
      </g>
    </g>
  );
}

function MapArea() {
  return (
    <>
      <Tile id="crowd" width={20} depth={15} ground="#150d2b">
        {times(48, (seed) => <Fan seed={seed} />)}
      </Tile>
      <Paving id="aisle" size={[5, 5]} shades={["#2a1d52", "#2e2159"]} joint="#1b1238" />
      <Surroundings fill="url(#crowd)" />
      <Dusk id="arena-dusk" x={20} y={20} r={48} colour="#0d081b" />
      <path d="M0 0h40v40H25v160H15V40H0z" fill="url(#aisle)" />
      <path d="M17 39h6v160h-6z" fill="#8d1146" stroke="#ffc629" stroke-width={0.15} />
      <g fill="none" stroke-linejoin="round">
        <path d="M15 200V40H0V0h40v40H25v160" stroke="#0d081b" stroke-width={0.9} />
        <path
          d="M15 200V40H0V0h40v40H25v160"
          stroke="#b9b2d6"
          stroke-width={0.35}
          stroke-dasharray="4.6 .4"
        />
      </g>
    </>
  );
}

export function Ring() {
  return (
    <>
      <MapArea />
      <Glow id="ring-light" colour="#ff7ab0" at={[[20, 20, 26]]} />
      <Mat apron="#c70f56" canvas="#fbf0d6" rays="#f5e2b8" />
    </>
  );
}

export function Cage() {
  return (
    <>
      <MapArea />
      <Tile id="deck-cage" width={0.7} ground="#39405a" turn={45}>
        <path d="M0 0h.7M0 0v.7" stroke="#c9d3e6" stroke-width={0.2} />
      </Tile>
      <Glow id="cage-light" colour="#6fe3ff" at={[[20, 20, 27]]} />
      <path d="M5 5h30v30H5z" fill="url(#deck-cage)" opacity={0.55} />
      <Mat apron="#1c3f94" canvas="#e3e8f0" rays="#d2dae8" />
    </>
  );
}
