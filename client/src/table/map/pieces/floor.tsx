import type { Scene } from "../../../net/wire.gen.ts";
import { backdrops } from "../art/backdrops.ts";
import type { MapController } from "../controller.ts";
import { usePicture } from "../pictures.ts";

export function Floor({ map, scene }: { map: MapController; scene: Scene }) {
  const Backdrop = backdrops.get(scene.backdrop ?? "");
  const picture = usePicture(scene.picture, map.props);
  const size = { width: scene.width, height: scene.depth };
  return (
    <g aria-hidden="true" class="map-floor">
      <rect class="map-bare" {...size} />
      {Backdrop && <Backdrop />}
      {picture && <image href={picture} preserveAspectRatio="none" {...size} />}
      {scene.grid && <path class="map-grid" d={gridLines(scene)} />}
    </g>
  );
}

function gridLines({ width, depth, square, shift }: Scene): string {
  const lines = (length: number, through: number, draw: (at: number) => string) => {
    const first = (through % square + square) % square;
    const count = Math.floor((length - first) / square) + 1;
    return Array.from({ length: count }, (_, line) => draw(first + line * square)).join("");
  };
  const [x, y] = shift as number[];
  return lines(width, x, (at) => `M${at} 0v${depth}`) +
    lines(depth, y, (at) => `M0 ${at}h${width}`);
}
