/** The GM makes a belt, and hands it over. */
import { useState } from "preact/hooks";
import { newId } from "../../net/new-id.ts";
import type { BeltView, Careers } from "../../net/wire.gen.ts";
import { Button } from "../../ui/button.tsx";
import { confirmThen } from "../../ui/dialog.tsx";
import { ChecksField } from "../../ui/forms/checks-field.tsx";
import { useDialogDraft } from "../../ui/forms/draft.ts";
import { EditDialog } from "../../ui/forms/edit-dialog.tsx";
import { CheckField, ChoiceField, TextField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import type { Fighter } from "../game.ts";
import { send, sendAndClose } from "../session/requests.ts";
import { roster } from "../store.ts";
import { Belt, LOOKS } from "./belt.tsx";
import { belts } from "./state.ts";
import { NAME_LIMIT } from "./words.ts";

function RemoveButton({ id, name }: BeltView) {
  const remove = () => sendAndClose({ kind: "remove_belt", belt: id });
  const ask = () => confirmThen(t("belts.remove.ask", { name }), t("belts.remove"), remove);
  return <Button tone="danger" onClick={ask}>{t("belts.remove")}</Button>;
}

export function BeltDialog({ belt }: { belt?: BeltView }) {
  const [id] = useState(belt?.id ?? newId());
  const [draft, set] = useDialogDraft({
    name: belt?.name ?? "",
    look: belt?.look ?? belts.value.length % LOOKS.length,
    team: belt?.team ?? false,
  }, `belt/${belt?.id ?? ""}`);
  return (
    <EditDialog
      title={belt?.name ?? t("belts.new")}
      validated
      save={() => send({ kind: "write_belt", id, ...draft })}
      others={belt && <RemoveButton {...belt} />}
    >
      <div class="belt-case">
        <Belt look={draft.look} />
      </div>
      <TextField
        label={t("belts.name")}
        hint={t("belts.name.hint")}
        value={draft.name}
        maxLength={NAME_LIMIT}
        required
        autofocus
        onChange={(name) => set({ name })}
      />
      <ChoiceField
        label={t("belts.look")}
        value={`${draft.look}`}
        choices={LOOKS.map((_, look) => ({
          value: `${look}`,
          label: t(`belts.look.${look}`),
          art: <Belt look={look} />,
        }))}
        onChange={(look) => set({ look: Number(look) })}
      />
      {!belt && (
        <CheckField
          label={t("belts.team")}
          value={draft.team}
          onChange={(team) => set({ team })}
        />
      )}
    </EditDialog>
  );
}

export function HandoverDialog({ belt, careers }: { belt: BeltView; careers: Careers }) {
  const [{ holders }, set] = useDialogDraft({ holders: [...belt.wearers] }, `handover/${belt.id}`);
  const handOver = { kind: "hand_over_belt", belt: belt.id } as const;
  // The records name whoever has fought, wherever they are now.
  const fought = careers.fights.flatMap(({ result }) => result?.entrants.map(({ id }) => id) ?? []);
  const { known = [], unseen = [] } = Object.groupBy(
    roster.value,
    ({ id, hidden, offstage }) => (hidden || offstage) && !fought.includes(id) ? "unseen" : "known",
  );
  const field = (label: string, fighters: Fighter[]) => (
    <ChecksField
      label={label}
      choices={fighters.map(({ id, name }) => ({ value: id, label: name }))}
      value={holders}
      onChange={(chosen) => set({ holders: belt.team ? chosen : chosen.slice(-1) })}
    />
  );
  return (
    <EditDialog
      title={belt.name}
      save={() => send({ ...handOver, holders })}
      others={<Button onClick={() => sendAndClose(handOver)}>{t("belts.vacate")}</Button>}
    >
      {field(t(belt.team ? "belts.holders" : "belts.holder"), known)}
      {unseen.length > 0 && field(t("belts.unseen"), unseen)}
    </EditDialog>
  );
}
