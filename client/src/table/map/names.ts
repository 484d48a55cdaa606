/** What things on the map are called. */
import type { Scene, View } from "../../net/wire.gen.ts";
import { has, t } from "../../ui/text.ts";
import { sideName } from "../translated-names.ts";
import { lookName } from "./art/props.tsx";
import { anchor, type Piece } from "./geometry.ts";

export function sceneName({ name, number, backdrop, story }: Scene): string {
  const key = `stage.${story ? story.painting : backdrop}`;
  return name || t(has(key) ? key : "stage.untitled") + (number > 1 ? ` ${number}` : "");
}

export function pieceName(piece: Piece, view: View): string {
  if (piece.kind === "token") return view.fighters[piece.fighter].name;
  if (piece.kind === "wall") return t(`map.look.${piece.look}`);
  if (piece.kind !== "mark" && piece.name) return piece.name;
  return piece.kind === "prop" ? lookName(piece.look) : t(`map.kind.${piece.kind}`);
}

/** Where a piece is and how it stands, in words. */
export function pieceFacts(piece: Piece, view: View): string {
  const [x, y] = anchor(piece).map(Math.round);
  const height = "height" in piece ? Math.round(piece.height) : 0;
  const fighter = piece.kind === "token" ? view.fighters[piece.fighter] : undefined;
  return [
    fighter && sideName(fighter.side),
    !view.stage.scenes[piece.scene].mapless && t("map.place", { x, y }),
    height && t(height > 0 ? "map.high" : "map.low", { feet: Math.abs(height) }),
    fighter && view.awaiting.some(({ who }) => who === fighter.id) && t("map.acting"),
    fighter?.fallen && t("map.fallen"),
    "broken" in piece && piece.broken && t("map.broken"),
    piece.hidden && t("map.hidden"),
  ].filter(Boolean).join(", ");
}

export function heightLabel(height: number): string {
  return `${height > 0 ? "▲" : "▼"}${t("map.feet", { feet: Math.abs(Math.round(height)) })}`;
}
