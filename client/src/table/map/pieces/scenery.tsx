/** Everything on a scene but its tokens, lowest first. */
import { useComputed } from "@preact/signals";
import type { Platform, Prop, Wall, Zone } from "../../../net/wire.gen.ts";
import { PropArt } from "../art/props.tsx";
import type { MapController } from "../controller.ts";
import { anchor, boundsOf, clamp, minus, type Piece, rectangle } from "../geometry.ts";
import { heightLabel, pieceFacts, pieceName } from "../names.ts";

function layer(piece: Piece): number {
  if (piece.kind === "platform") return piece.height;
  if (piece.kind === "prop") return piece.portable ? 3600 : 3000 + piece.height;
  return { zone: 1000, wall: 2000, mark: 4000, token: 5000 }[piece.kind];
}

export function inLayers(pieces: Piece[]): Piece[] {
  return pieces.filter(({ kind }) => kind !== "token").sort((a, b) => layer(a) - layer(b));
}

export function Scenery({ map, pieces }: { map: MapController; pieces: Piece[] }) {
  const scenery = inLayers(pieces);
  return <g>{scenery.map((piece) => <Placed key={piece.id} map={map} piece={piece} />)}</g>;
}

function Placed({ map, piece }: { map: MapController; piece: Piece }) {
  const dragged = useComputed(() => map.dragged.value.get(piece.id)).value;
  const { view } = map.props;
  const editing = map.editing.value;
  const access = editing ? { role: "button", tabindex: -1 } as const : { "aria-hidden": true };
  return (
    <g
      {...access}
      class={`map-${piece.kind} ${piece.hidden ? "ghost" : ""}`}
      data-piece={piece.id}
      transform={dragged && `translate(${minus(dragged, anchor(piece))})`}
    >
      <title>{`${pieceName(piece, view)}, ${pieceFacts(piece, view)}`}</title>
      <Shape piece={piece} backdrop={map.scene.backdrop} />
      {piece.hidden && <rect class="map-ghost-edge" {...rectangle(boundsOf(piece))} />}
    </g>
  );
}

export function Shape({ piece, backdrop }: { piece: Piece; backdrop: string | null }) {
  switch (piece.kind) {
    case "platform":
      return <PlatformShape {...piece} backdrop={backdrop} />;
    case "prop":
      return <PropShape {...piece} />;
    case "zone":
      return <ZoneShape {...piece} />;
    case "wall":
      return <WallShape {...piece} />;
    case "mark":
      return <Line class={`map-ink ink-${piece.ink}`} d={`M${piece.points.join("L")}`} />;
    default:
      return null;
  }
}

function PlatformShape(platform: Platform & { backdrop: string | null }) {
  const { height, name, backdrop } = platform;
  const box = rectangle(boundsOf(platform));
  const drop = clamp(height / 9, 0.3, 1.5);
  const deck = backdrop ? `url(#deck-${backdrop}) #b98a55` : "#b98a55";
  return (
    <>
      {height > 0 && <rect class="map-shadow" {...box} x={box.x + drop / 2} y={box.y + drop} />}
      <rect class={height < 0 ? "map-pit" : "map-deck"} {...box} fill={deck} />
      {height > 0 && <rect class="map-rail" {...box} />}
      <text class="map-caption" x={box.x + 0.6} y={box.y + box.height - 0.7}>
        {heightLabel(height)} {name}
      </text>
    </>
  );
}

function PropShape(prop: Prop) {
  const { x, y, width, height } = rectangle(boundsOf(prop));
  const art = (
    <g transform={`translate(${x} ${y}) scale(${width / 20} ${height / 20})`}>
      <PropArt look={prop.look} />
      {prop.broken && <path class="map-crack" d="M10-1 8 5l4 4-4 5 3 7M-1 9l6 2 7-2 9 3" />}
    </g>
  );
  return (
    <>
      <rect class="map-grip" {...{ x, y, width, height }} />
      {prop.broken ? <g opacity={0.55}>{art}</g> : art}
      {prop.name && <text x={prop.x} y={y + height} dy="1em">{prop.name}</text>}
    </>
  );
}

function ZoneShape(zone: Zone) {
  const box = rectangle(boundsOf(zone));
  return (
    <>
      <rect {...box} rx={0.6} />
      <text class="map-caption" x={box.x + 0.6} y={box.y} dy="1.3em">{zone.name}</text>
    </>
  );
}

function WallShape({ look, points }: Wall) {
  const d = `M${points.join("L")}`;
  if (look !== "ropes") return <Line class={`map-line ${look}`} d={d} />;
  return (
    <>
      <path class="map-rope-shadow" d={d} transform="translate(.3 .6)" />
      {["#1f62d0", "#fffaf0", "#e02440"].map((stroke, rope) => (
        <g
          key={stroke}
          stroke={stroke}
          transform={`translate(${(1 - rope) * 0.36} ${(1 - rope) * 0.36})`}
        >
          <Line class="map-rope" d={d} />
        </g>
      ))}
    </>
  );
}

function Line({ d, class: name }: { d: string; class: string }) {
  return (
    <g class={name}>
      <path class="map-grip" d={d} />
      <path class="outline" d={d} />
      <path class="core" d={d} />
    </g>
  );
}
