/** What the GM can do with the selection. */
import { Copy, Eye, EyeOff, SlidersHorizontal, Trash2, X } from "lucide-preact";
import { Button, IconButton } from "../../../ui/button.tsx";
import { openDialog } from "../../../ui/dialog.tsx";
import { t } from "../../../ui/text.ts";
import { OrderButton } from "../../orders/entries.tsx";
import type { MapController } from "../controller.ts";
import type { Piece } from "../geometry.ts";
import { pieceName } from "../names.ts";
import { PieceDetails } from "./piece-details.tsx";
import { duplicate, remove, toggleHidden } from "./selecting.tsx";
import { TokenDetails } from "./token-details.tsx";

export function SelectionBar({ map, pieces }: { map: MapController; pieces: Piece[] }) {
  const { view } = map.props;
  const only = pieces.length === 1 ? pieces[0] : undefined;
  const hidden = pieces.some((piece) => piece.hidden);
  const note = only?.kind === "token" ? view.fighters[only.fighter].note : only?.note;
  const details = (piece: Piece) =>
    openDialog(
      piece.kind === "token"
        ? <TokenDetails map={map} token={piece} />
        : <PieceDetails map={map} piece={piece} />,
    );
  return (
    <div class="map-bar map-selection" role="group" aria-label={t("map.edit.selection")}>
      <b role="status">
        {only ? pieceName(only, view) : t("map.edit.selected", { count: pieces.length })}
      </b>
      <OrderButton ids={pieces.flatMap((each) => each.kind === "token" ? [each.fighter] : [])} />
      <Button small icon={hidden ? Eye : EyeOff} onClick={() => toggleHidden(map)}>
        {t(hidden ? "map.edit.reveal" : "map.edit.hide")}
      </Button>
      {only && (
        <IconButton
          icon={SlidersHorizontal}
          label={t("map.edit.details")}
          onClick={() => details(only)}
        />
      )}
      <IconButton icon={Copy} label={t("map.edit.duplicate")} onClick={() => duplicate(map)} />
      <IconButton icon={Trash2} label={t("map.edit.delete")} onClick={() => remove(map)} />
      <IconButton
        icon={X}
        label={t("map.edit.deselect")}
        onClick={() => map.selection.value = []}
      />
      {note && <p class="muted">{note}</p>}
    </div>
  );
}
