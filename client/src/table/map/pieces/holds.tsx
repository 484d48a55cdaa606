import type { Token } from "../../../net/wire.gen.ts";
import { sideColour } from "../../store.ts";
import { anchor, distance, minus } from "../geometry.ts";

/** Two arms from the holder's token, which close round the other's. */
export function Hold({ holder, held, side }: { holder: Token; held: Token; side: string }) {
  const [dx, dy] = minus(anchor(held), anchor(holder));
  const back = 0.7 - distance(anchor(held), anchor(holder));
  const arms = [1, -1].map((y) =>
    `M${back} ${1.25 * y}Q${back / 2} ${2.1 * y} 0 ${1.7 * y}Q.8 ${1.5 * y} 1.1 ${0.9 * y}`
  ).join("");
  return (
    <g
      class="map-hold"
      transform={`translate(${anchor(held)}) rotate(${Math.atan2(dy, dx) * 180 / Math.PI})`}
    >
      <path d={arms} />
      <path d={arms} style={{ stroke: sideColour(side) }} />
    </g>
  );
}
