/** Defining strange powers. */
import { Eye, Plus, X } from "lucide-preact";
import { Button, IconButton } from "../../../ui/button.tsx";
import { CheckField, IntegerField, SelectField, TextField } from "../../../ui/forms/fields.tsx";
import { t } from "../../../ui/text.ts";
import type { Build, BuildPreview, Power } from "../wire.gen.ts";

const MOST = 8;
const EFFECTS = ["damage", "stun", "knockdown", "control", "hinder", "narrative"] as const;
const NUMBERS = [["rating", 1, 40], ["cost", 0, 10], ["amount", 0, 30], [
  "range",
  5,
  3000,
]] as const;
const SWITCHES = [
  "sharp",
  "area",
  "opposable",
  "counter",
  "lingers",
  "backlash",
  "immunises",
] as const;

interface FormProps {
  power: Power;
  preview: BuildPreview;
  set: (change: Partial<Power>) => void;
  remove: () => void;
}

function PowerForm({ power, preview, set, remove }: FormProps) {
  const stats = preview.block.figures.stats
    .map(({ stat }) => ({ value: stat, label: t(`luchador.check.${stat}`) }));
  return (
    <div class="card stack">
      <div class="row">
        <div class="grow">
          <TextField
            label={t("luchador.power.name")}
            value={power.name}
            maxLength={60}
            onChange={(name) => set({ name })}
          />
        </div>
        <IconButton
          icon={X}
          label={t("luchador.editor.remove", { name: power.name })}
          onClick={remove}
        />
      </div>
      <div class="lucha-fields">
        <SelectField
          label={t("luchador.power.effect")}
          value={power.effect}
          choices={EFFECTS.map((value) => ({ value, label: t(`luchador.effect.${value}`) }))}
          onChange={(effect) => set({ effect })}
        />
        <SelectField
          label={t("luchador.power.resisted_by")}
          value={power.resisted_by}
          choices={stats}
          onChange={(resisted_by) => set({ resisted_by })}
        />
        {NUMBERS.map(([name, min, max]) => (
          <IntegerField
            key={name}
            label={t(`luchador.power.${name}`)}
            value={power[name]}
            min={min}
            max={max}
            onChange={(value) => set({ [name]: value })}
          />
        ))}
      </div>
      <div class="lucha-fields roomy-fields">
        {SWITCHES.map((name) => (
          <CheckField
            key={name}
            label={t(`luchador.power.${name}`)}
            value={power[name]}
            onChange={(on) => set({ [name]: on })}
          />
        ))}
      </div>
    </div>
  );
}

export interface BuildProps {
  build: Build;
  set: (change: Partial<Build>) => void;
  preview: BuildPreview;
}

export function Powers({ build: { powers }, set, preview }: BuildProps) {
  const add = (power: Power, name: string) => set({ powers: [...powers, { ...power, name }] });
  const full = powers.length >= MOST;
  return (
    <div class="stack">
      {powers.map((power, index) => (
        <PowerForm
          key={index}
          power={power}
          preview={preview}
          set={(change) => set({ powers: powers.with(index, { ...power, ...change }) })}
          remove={() => set({ powers: powers.toSpliced(index, 1) })}
        />
      ))}
      <Button
        icon={Plus}
        disabled={full}
        onClick={() => add(preview.power, t("luchador.check.power"))}
      >
        {t("luchador.power.add")}
      </Button>
      <Button
        icon={Eye}
        disabled={full || powers.some(({ name }) => name === t("luchador.power.hypnosis"))}
        onClick={() => add(preview.hypnosis, t("luchador.power.hypnosis"))}
      >
        {t("luchador.power.add_hypnosis")}
      </Button>
    </div>
  );
}
