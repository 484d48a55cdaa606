/** The GM corrects a result. */
import type { FightEntry } from "../../net/wire.gen.ts";
import { Button } from "../../ui/button.tsx";
import { ChecksField } from "../../ui/forms/checks-field.tsx";
import { useDialogDraft } from "../../ui/forms/draft.ts";
import { EditDialog } from "../../ui/forms/edit-dialog.tsx";
import { CheckField, SelectField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import { send, sendAndClose } from "../session/requests.ts";
import { fighterName, sideName } from "../translated-names.ts";
import { dotted, ending, fightName } from "./words.ts";

export function CorrectionDialog({ fight, endings }: { fight: FightEntry; endings: string[] }) {
  const { number, correction } = fight;
  const { entrants, winners } = fight.result!;
  const [draft, set] = useDialogDraft({
    winners: [...winners],
    how: correction?.how ?? "",
    counts: correction?.counts ?? true,
  }, `correction/${number}`);
  const sideOf = (id?: string) => entrants.find((each) => each.id === id)?.side;
  const choose = (ids: string[]) =>
    set({ winners: ids.filter((id) => sideOf(id) === sideOf(ids.at(-1))) });
  const save = () =>
    send({
      kind: "correct_result",
      number,
      correction: { ...draft, how: draft.how || null },
    });
  const restore = () => sendAndClose({ kind: "correct_result", number });
  return (
    <EditDialog
      title={t("correction.of", { name: fightName(fight) })}
      save={save}
      others={correction && <Button onClick={restore}>{t("correction.restore")}</Button>}
    >
      <p class="muted">{t("correction.help")}</p>
      <ChecksField
        label={t("correction.winners")}
        choices={entrants.map(({ id, name, side }) => ({
          value: id,
          label: dotted(fighterName(name), sideName(side)),
        }))}
        value={draft.winners}
        onChange={choose}
      />
      <SelectField
        label={t("correction.how")}
        value={draft.how}
        choices={[
          { value: "", label: t("correction.as_it_was") },
          ...endings.map((value) => ({ value, label: ending(value) })),
        ]}
        onChange={(how) => set({ how })}
      />
      <CheckField
        label={t("correction.counts")}
        value={draft.counts}
        onChange={(counts) => set({ counts })}
      />
    </EditDialog>
  );
}
