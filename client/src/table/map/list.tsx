/** The map in words, nearest first from the viewer's fighter or whoever is acting. */
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/text.ts";
import type { MapController, MapProps } from "./controller.ts";
import { anchor, distance, minus, type Piece } from "./geometry.ts";
import { pieceFacts, pieceName } from "./names.ts";
import { choose } from "./input/tools.tsx";

const COMPASS = ["e", "se", "s", "sw", "w", "nw", "n", "ne"];
const MOST = 250;

function bearing(from: Piece, to: Piece, name: string): string {
  const [x, y] = minus(anchor(to), anchor(from));
  const way = COMPASS.at(Math.round(Math.atan2(y, x) / (Math.PI / 4)));
  return t("map.bearing", { feet: Math.round(Math.hypot(x, y)), way: t(`map.way.${way}`), name });
}

export function MapList({ map, view }: MapProps & { map: MapController }) {
  const { tokens, pieces } = map;
  const vantage = [...view.me.fighters, ...view.awaiting.map(({ who }) => who)]
    .flatMap((id) => tokens.filter(({ fighter }) => fighter === id)).at(0);
  const away = (piece: Piece) => vantage ? distance(anchor(vantage), anchor(piece)) : 0;
  const nearest = (some: Piece[]) => some.toSorted((a, b) => away(a) - away(b)).slice(0, MOST);
  const scenery = pieces.filter(({ kind }) => kind !== "token");
  const goTo = (piece: Piece) => {
    choose(map, piece);
    map.camera.bringIntoView(anchor(piece));
    map.focus(`[data-piece="${piece.id}"][tabindex]`);
  };
  return (
    <section class="map-panel map-list" aria-label={t("map.list")}>
      <p class="muted">
        {t("map.size", {
          width: Math.round(map.scene.width),
          depth: Math.round(map.scene.depth),
        })}
      </p>
      <ul>
        {[...nearest(tokens), ...nearest(scenery)].map((piece) => (
          <li key={piece.id}>
            <Button small tone="quiet" onClick={() => goTo(piece)}>{pieceName(piece, view)}</Button>
            <small>
              {vantage && vantage !== piece &&
                `${bearing(vantage, piece, pieceName(vantage, view))}; `}
              {pieceFacts(piece, view)}
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}
