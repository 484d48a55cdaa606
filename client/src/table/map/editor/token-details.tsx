import { useState } from "preact/hooks";
import type { SetFighters } from "../../../net/requests.gen.ts";
import type { Token } from "../../../net/wire.gen.ts";
import { EditDialog } from "../../../ui/forms/edit-dialog.tsx";
import { CheckField, NumberField } from "../../../ui/forms/fields.tsx";
import { t } from "../../../ui/text.ts";
import { PortraitField } from "../../fighters/portrait-field.tsx";
import type { MapController } from "../controller.ts";
import { NoteField, useChanges } from "./changes.tsx";

export function TokenDetails({ map, token }: { map: MapController; token: Token }) {
  const [first] = useState(map.props.view.fighters[token.fighter]);
  const fighter = map.watched.value.fighters[token.fighter] ?? first;
  const { note, secret, scene } = first;
  const { changes, field } = useChanges(
    { height: token.height, note, secret, bound: !!scene },
    `token/${token.id}`,
  );
  const set = (fields: Omit<SetFighters, "kind" | "fighters">) =>
    map.send({ kind: "set_fighters", fighters: [fighter.id], ...fields });

  async function save(): Promise<boolean> {
    const { height, bound, ...fields } = changes;
    const { x, y } = map.tokens.find(({ id }) => id === token.id) ?? token;
    const lift = { kind: "move_token" as const, piece: token.id, x, y, height };
    if (height !== undefined && !await map.send(lift)) return false;
    return set(bound === undefined ? fields : { ...fields, scene: bound ? token.scene : null });
  }

  return (
    <EditDialog title={fighter.name} save={save}>
      <PortraitField fighter={fighter} />
      <NumberField {...field("height")} min={-500} max={500} hint={t("map.edit.height_hint")} />
      <CheckField {...field("secret")} />
      <CheckField {...field("bound")} hint={t("map.edit.bound_hint")} />
      <NoteField {...field("note")} />
    </EditDialog>
  );
}
