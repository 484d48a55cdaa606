/** Orders on the GM's map: a badge on each token, and an arrow to its target. */
import type { Token } from "../../net/wire.gen.ts";
import { TOKEN_RADIUS } from "../map/geometry.ts";
import { fighters, stage } from "../store.ts";
import { TASK_ICONS } from "./icons.ts";
import { isOut, orders } from "./state.ts";

const HEAD = 0.7;

function Arrow({ from, to }: { from: Token; to: Token }) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const end = Math.hypot(across, down) - TOKEN_RADIUS;
  const shaft = end - HEAD > TOKEN_RADIUS ? `M${TOKEN_RADIUS} 0H${end}` : "";
  const path = `${shaft}M${end - HEAD} ${-HEAD / 2}L${end} 0L${end - HEAD} ${HEAD / 2}`;
  return (
    <g class="order-arrow" transform={`rotate(${Math.atan2(down, across) * 180 / Math.PI})`}>
      <path class="halo" d={path} />
      <path d={path} />
    </g>
  );
}

export function Arrows({ scene }: { scene: string }) {
  const tokens = Object.values(stage.value.pieces)
    .filter((piece): piece is Token => piece.kind === "token" && piece.scene === scene);
  return (
    <g aria-hidden="true">
      {tokens.map((token) => {
        const [order, fighter] = [orders.value[token.fighter], fighters.value[token.fighter]];
        if (!order || order.stepped_in || !fighter || isOut(fighter)) return null;
        const target = tokens.find(({ fighter }) => fighter === order.target);
        const Icon = TASK_ICONS[order.task];
        return (
          <g
            key={token.id}
            class="order-mark"
            data-task={order.task}
            transform={`translate(${token.x} ${token.y})`}
          >
            {target && <Arrow from={token} to={target} />}
            <circle cx={1.05} cy={-1.05} r={0.68} />
            <Icon x={0.6} y={-1.5} size={0.9} strokeWidth={2.6} />
          </g>
        );
      })}
    </g>
  );
}
