import type { Fighter } from "../../table/game.ts";
import { Face } from "./face.tsx";
import { MaskShape } from "./mask.tsx";
import type { LuchadorDetails } from "./wire.gen.ts";

export type Luchador = Fighter<LuchadorDetails>;

const STAR = "M0-9 3-3 9-3 4 2 6 9 0 5-6 9-4 2-9-3-3-3Z";

/** Someone who is down lies on their side, and someone who is stunned sees stars. */
export function Token({ fighter: { name, details, fallen } }: { fighter: Luchador }) {
  const { mask, block, conditions, count } = details;
  // Copies share a face, and a small screen cuts their names short.
  const copy = name.match(/ (\d{1,2})$/)?.[1];
  return (
    <g>
      <g class="lucha-head" data-down={fallen || conditions.includes("prone")}>
        {mask ? <MaskShape mask={mask} /> : <Face block={block} />}
      </g>
      {conditions.includes("stunned") &&
        [-28, 0, 28].map((x) => (
          <path
            key={x}
            class="lucha-star"
            d={STAR}
            transform={`translate(${x} ${x ? -38 : -46}) scale(1.5)`}
          />
        ))}
      {copy && (
        <g class="lucha-copy">
          <circle cx="-28" cy="28" r="22" />
          <text x="-28" y="40">{copy}</text>
        </g>
      )}
      {count !== null && (
        <g class="lucha-count" transform="translate(32 30)">
          <circle r="20" />
          <text y="11">{count}</text>
        </g>
      )}
    </g>
  );
}
