/** The GM names a fight, and says what is at stake. */
import { useState } from "preact/hooks";
import type { Billing } from "../../net/wire.gen.ts";
import { ChecksField } from "../../ui/forms/checks-field.tsx";
import { useDraft } from "../../ui/forms/draft.ts";
import { EditDialog } from "../../ui/forms/edit-dialog.tsx";
import { CheckField, TextField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import { LINE_LIMIT } from "../dock/answer.ts";
import { send } from "../session/requests.ts";
import { fight, fighters } from "../store.ts";
import { belts, nextBilling } from "./state.ts";
import { dotted, NAME_LIMIT, names } from "./words.ts";

export function BillingDialog({ number, billing }: { number: number; billing: Billing | null }) {
  const [draft, set, forget] = useDraft({
    name: billing?.name ?? "",
    stakes: billing?.stakes ?? "",
    belts: [...billing?.belts ?? []],
    any_finish: billing?.any_finish ?? false,
  }, `billing/${number}`);
  const staked = draft.belts.filter((id) => belts.value.some((belt) => belt.id === id));
  const name = draft.name.trim() || null;
  const save = async () => {
    const saved = await send({ kind: "bill_fight", number, ...draft, name, belts: staked });
    if (saved) forget();
    return saved;
  };
  const choices = belts.value.map(({ id, name, wearers }) => ({
    value: id,
    label: dotted(name, names(wearers.map((wearer) => fighters.value[wearer].name))),
  }));
  return (
    <EditDialog title={t("billing.title", { number })} save={save}>
      {number > fight.value.number && <p class="muted">{t("billing.secret")}</p>}
      <TextField
        label={t("billing.name")}
        placeholder={t("records.fight", { number })}
        value={draft.name}
        maxLength={NAME_LIMIT}
        autofocus
        onChange={(name) => set({ name })}
      />
      <TextField
        label={t("billing.stakes")}
        placeholder={t("billing.stakes.example")}
        value={draft.stakes}
        maxLength={LINE_LIMIT}
        onChange={(stakes) => set({ stakes })}
      />
      {choices.length > 0 && (
        <ChecksField
          label={t("billing.belts")}
          choices={choices}
          value={staked}
          onChange={(belts) => set({ belts })}
        />
      )}
      {staked.length > 0 && (
        <>
          <p class="notice">{t("belts.rules")}</p>
          <CheckField
            label={t("billing.any_finish")}
            value={draft.any_finish}
            onChange={(any_finish) => set({ any_finish })}
          />
        </>
      )}
    </EditDialog>
  );
}

/** It stays with the fight that it was opened for, though a bell may ring meanwhile. */
export function CurrentBillingDialog() {
  const [{ number, billing }] = useState(() =>
    fight.value.status === "running"
      ? fight.value
      : { number: fight.value.number + 1, billing: nextBilling.value }
  );
  return <BillingDialog number={number} billing={billing} />;
}
