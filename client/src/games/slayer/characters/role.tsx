import { boundTo, TextField } from "../../../ui/forms/fields.tsx";
import { t } from "../../../ui/text.ts";
import type { Sheet } from "../wire.gen.ts";
import type { Writing } from "./editing.ts";

export function NameField({ draft, set }: Writing) {
  return (
    <TextField label={t("slayer.sheet.name")} maxLength={60} {...boundTo(draft, "name", set)} />
  );
}

export function Role({ draft, set }: Writing) {
  const { sheet } = draft;
  const change = (changes: Partial<Sheet>) => set({ sheet: { ...sheet, ...changes } });
  const traits = [0, 1, 2].map((index) => sheet.traits[index] ?? "");
  return (
    <div class="stack">
      <NameField draft={draft} set={set} />
      <p>{t("term.slayer.traits")}</p>
      {traits.map((trait, index) => (
        <TextField
          key={index}
          label={t("slayer.sheet.trait", { number: index + 1 })}
          placeholder={t("slayer.sheet.trait_example", { variant: index })}
          maxLength={120}
          value={trait}
          onChange={(text) => change({ traits: traits.with(index, text) })}
        />
      ))}
      <TextField
        label={t("slayer.sheet.signature")}
        hint={t("slayer.sheet.signature_help")}
        maxLength={120}
        {...boundTo(sheet, "signature", change)}
      />
    </div>
  );
}
