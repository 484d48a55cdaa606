/** What is drawn over a scene for a moment: selections, sketches, pings and the cursor. */
import { OrderArrows } from "../../orders/entries.tsx";
import type { MapController } from "../controller.ts";
import { anchor, boundsOf, minus, type Piece, rectangle } from "../geometry.ts";

export function Markers({ map, scene }: { map: MapController; scene: string }) {
  const cursor = map.cursor.value;
  const pings = map.pings.value.filter((ping) => (ping.scene ?? scene) === scene);
  return (
    <g class="map-overlay">
      <OrderArrows scene={scene} />
      {map.sketch.value}
      {cursor && <path class="map-cursor" d={`M${cursor}m-1.2 0h2.4m-1.2-1.2v2.4`} />}
      {pings.map((ping) => (
        <g key={ping} class="map-ping" transform={`translate(${ping.x} ${ping.y})`}>
          <circle r={3} />
          <circle r={1.5} />
          <text dy="0.35em">{ping.seat && map.props.view.seats[ping.seat]?.name}</text>
        </g>
      ))}
    </g>
  );
}

export function Outlines({ map, selected }: { map: MapController; selected: Piece[] }) {
  const resizable = selected.length === 1 && "width" in selected[0];
  return (
    <g class="map-overlay">
      {selected.map((piece) => {
        const shift = minus(map.dragged.value.get(piece.id) ?? anchor(piece), anchor(piece));
        const [left, top, right, bottom] = boundsOf(piece);
        const corners =
          `M${left} ${top}h0M${right} ${top}h0M${left} ${bottom}h0M${right} ${bottom}h0`;
        return (
          <g key={piece.id} transform={`translate(${shift})`}>
            <rect class="map-selected" {...rectangle(boundsOf(piece))} />
            {resizable && map.editing.value && <path class="map-handles" d={corners} />}
          </g>
        );
      })}
    </g>
  );
}
