import type { Prop } from "../../../net/wire.gen.ts";
import { EditDialog } from "../../../ui/forms/edit-dialog.tsx";
import { CheckField, NumberField, SelectField, TextField } from "../../../ui/forms/fields.tsx";
import { lookName } from "../art/props.tsx";
import type { MapController } from "../controller.ts";
import type { Piece } from "../geometry.ts";
import { pieceName } from "../names.ts";
import { wallChoices } from "./palette.tsx";
import { propLooks } from "./props.ts";
import { NoteField, useChanges } from "./changes.tsx";

const FLAGS = ["portable", "breakable", "broken"] as const;

export function PieceDetails({ map, piece }: { map: MapController; piece: Piece }) {
  // A prop has every field that is offered here; other kinds are asked only for those they have.
  const { changes, field } = useChanges<Omit<Prop, "id" | "scene" | "name"> & { name: string }>({
    ...piece as Prop,
    name: (piece as Prop).name ?? "",
  }, `piece/${piece.id}`);
  const name = changes.name === undefined ? undefined : changes.name.trim() || null;
  const save = () => map.send({ ...changes, name, kind: "set_pieces", pieces: [piece.id] });
  const looks = piece.kind === "prop"
    ? [...new Set([...propLooks, piece.look])].map((value) => ({ value, label: lookName(value) }))
    : wallChoices();
  return (
    <EditDialog title={pieceName(piece, map.props.view)} save={save}>
      {"name" in piece && <TextField {...field("name")} maxLength={60} />}
      {"look" in piece && <SelectField {...field("look")} choices={looks} />}
      <div class="row">
        {"height" in piece && <NumberField {...field("height")} min={-500} max={500} />}
        {"width" in piece && <NumberField {...field("width")} min={0.5} max={5000} />}
        {"depth" in piece && <NumberField {...field("depth")} min={0.5} max={5000} />}
      </div>
      {piece.kind === "prop" && FLAGS.map((flag) => <CheckField key={flag} {...field(flag)} />)}
      <NoteField {...field("note")} />
    </EditDialog>
  );
}
