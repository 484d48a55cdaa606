import { useState } from "preact/hooks";
import type { Token } from "../../../net/wire.gen.ts";
import { CheckField, NumberField } from "../../../ui/fields.tsx";
import { t } from "../../../ui/text.ts";
import { PortraitField } from "../../fighters/portrait-field.tsx";
import type { Board } from "../board.ts";
import { NoteField, Sheet, useChanges } from "./sheet.tsx";

export function TokenDetails({ board, token }: { board: Board; token: Token }) {
  const [first] = useState(board.props.view.fighters[token.fighter]);
  const fighter = board.watched.value.fighters[token.fighter] ?? first;
  const { note, secret, scene } = first;
  const { changes, field } = useChanges({ height: token.height, note, secret, bound: !!scene });
  const set = (fields: object) =>
    board.send({ kind: "set_fighters", fighters: [fighter.id], ...fields });

  async function save(): Promise<boolean> {
    const { height, bound, ...fields } = changes;
    const { x, y } = board.tokens.find(({ id }) => id === token.id) ?? token;
    const lift = { kind: "move_token", piece: token.id, x, y, height };
    if (height !== undefined && !await board.send(lift)) return false;
    return set(bound === undefined ? fields : { ...fields, scene: bound ? token.scene : null });
  }

  return (
    <Sheet title={fighter.name} save={save}>
      <PortraitField fighter={fighter} />
      <NumberField {...field("height")} min={-500} max={500} hint={t("map.edit.height_hint")} />
      <CheckField {...field("secret")} />
      <CheckField {...field("bound")} hint={t("map.edit.bound_hint")} />
      <NoteField {...field("note")} />
    </Sheet>
  );
}
