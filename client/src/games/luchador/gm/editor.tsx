/** Rewriting a stat block. The server works out what follows from each change. */
import { X } from "lucide-preact";
import { useQuery } from "../../../table/session/requests.ts";
import { IconButton } from "../../../ui/button.tsx";
import { CheckField, IntegerField, SelectField } from "../../../ui/forms/fields.tsx";
import { Tabs } from "../../../ui/tabs.tsx";
import { t } from "../../../ui/text.ts";
import { Figured } from "../campaign/sheet/figures.tsx";
import type { Build, Weapon } from "../wire.gen.ts";
import { type BuildProps, Powers } from "./powers.tsx";

const MOST_WEAPONS = 8;
const MOST_EXPERTISE = 13;
/** Each with its most. All but the last two follow the formula while they are 0. */
const PRINTED = { strength_level: 20, defence: 20, resilience: 40, soak: 20, speed: 200 } as const;

function Numbers({ build: { stats, printed }, set, preview }: BuildProps) {
  const override = (name: string, value: number) =>
    set({
      printed: { ...printed, [name]: value || (name === "soak" || name === "speed" ? 0 : null) },
    });
  return (
    <div class="stack">
      <div class="lucha-fields">
        {preview.block.figures.stats.map(({ stat }) => (
          <IntegerField
            key={stat}
            label={t(`luchador.check.${stat}`)}
            value={stats[stat]}
            min={1}
            max={40}
            onChange={(value) => set({ stats: { ...stats, [stat]: value } })}
          />
        ))}
      </div>
      <p class="muted">{t("luchador.editor.overrides")}</p>
      <div class="lucha-fields">
        {Object.entries(PRINTED).map(([name, most]) => (
          <IntegerField
            key={name}
            label={t(`luchador.editor.${name}`)}
            value={printed[name as keyof typeof PRINTED] ?? 0}
            min={0}
            max={most}
            onChange={(value) => override(name, value)}
          />
        ))}
      </div>
    </div>
  );
}

function Skills({ build: { skills }, set, preview }: BuildProps) {
  const levels = Array.from({ length: MOST_EXPERTISE + 1 }, (_, count) => ({
    value: `${count}`,
    label: t(count ? "luchador.editor.expert" : "luchador.editor.proficient", { count }),
  }));
  const choices = [{ value: "", label: t("luchador.editor.untrained") }, ...levels];
  const train = (skill: string, level: string) => {
    const { [skill]: _, ...others } = skills;
    set({ skills: level ? { ...others, [skill]: +level } : others });
  };
  return (
    <div class="lucha-fields">
      {preview.block.figures.skills.map(({ skill, rating }) => (
        <SelectField
          key={skill}
          label={`${t(`luchador.check.${skill}`)} ${rating ?? ""}`}
          value={`${skills[skill] ?? ""}`}
          choices={choices}
          onChange={(level) => train(skill, level)}
        />
      ))}
    </div>
  );
}

function Traits({ build: { traits }, set, preview }: BuildProps) {
  return (
    <div class="lucha-fields roomy-fields">
      {preview.traits.map((trait) => (
        <CheckField
          key={trait}
          label={t(`luchador.trait.${trait}`)}
          hint={t(`luchador.trait.${trait}.help`)}
          value={traits.includes(trait)}
          onChange={(on) =>
            set({ traits: on ? [...traits, trait] : traits.filter((each) => each !== trait) })}
        />
      ))}
    </div>
  );
}

function Weapons({ build: { weapons }, set, preview: { chart } }: BuildProps) {
  const nameOf = ({ id, name }: Weapon) =>
    name ?? t(`luchador.weapon.${chart.some((each) => each.id === id) ? id : "improvised"}`);
  const choices = chart.map((each) => ({ value: each.id!, label: nameOf(each) }));
  return (
    <div class="stack">
      {weapons.map((weapon, index) => (
        <div key={index} class="row">
          <b class="grow">{nameOf(weapon)}</b>
          <IconButton
            icon={X}
            label={t("luchador.editor.remove", { name: nameOf(weapon) })}
            onClick={() => set({ weapons: weapons.toSpliced(index, 1) })}
          />
        </div>
      ))}
      <SelectField
        label={t("luchador.editor.add_weapon")}
        value=""
        disabled={weapons.length >= MOST_WEAPONS}
        choices={[{ value: "", label: "…" }, ...choices]}
        onChange={(id) => set({ weapons: [...weapons, ...chart.filter((each) => each.id === id)] })}
      />
    </div>
  );
}

const PAGES = {
  numbers: Numbers,
  skills: Skills,
  traits: Traits,
  weapons: Weapons,
  powers: Powers,
};

export function BuildEditor({ build, onChange }: { build: Build; onChange: (to: Build) => void }) {
  // A power with its name half typed would be refused, and changes no number.
  const preview = useQuery({ kind: "try_build", build: { ...build, powers: [] } });
  if (!preview) return null;
  const set = (change: Partial<Build>) => onChange({ ...build, ...change });
  const tabs = Object.entries(PAGES).map(([id, Page]) => ({
    id,
    label: t(`luchador.editor.${id}`),
    content: <Page build={build} set={set} preview={preview} />,
  }));
  return (
    <>
      <Figured figures={preview.block.figures} speed={preview.block.speed} />
      <Tabs label={t("luchador.block.edit")} tabs={tabs} />
    </>
  );
}
