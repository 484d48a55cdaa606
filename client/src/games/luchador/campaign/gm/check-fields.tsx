/** The fields of a check that depend on its task. */
import type { Summons } from "../../../../net/requests.gen.ts";
import {
  boundTo,
  ChoiceField,
  IntegerField,
  SelectField,
  TextField,
} from "../../../../ui/forms/fields.tsx";
import { signed, t } from "../../../../ui/text.ts";
import { inScene } from "../../gm/in-scene.ts";
import type { Task, Tasks } from "../../wire.gen.ts";
import { choicesOf, PURSUITS, SKILLS, STATS, words } from "../terms.ts";

type Ability = NonNullable<Summons["ability"]>;
type Pace = NonNullable<Summons["pace"]>;

export interface CheckValues {
  task: string;
  fighters: string[];
  ability: Ability;
  subject: string;
  pace: Pace;
  factors: Record<string, number>;
  modifier: number;
  other: string;
  other_ability: Ability | "";
  other_pace: Pace;
  note: string;
}

interface Props {
  check: CheckValues;
  task: Task;
  set: (change: Partial<CheckValues>) => void;
}

const abilities = () => choicesOf<Ability>([...STATS, ...SKILLS, ...PURSUITS], "check");
const paces = () => choicesOf<Pace>(["active", "hasty", "free"], "campaign.pace");

export function needsOther({ other }: Task): boolean {
  return other === "rival" || other === "original";
}

export function AbilityFields({ check, task, set }: Props) {
  const pursuit = PURSUITS.find((each) => each === (task.ability ?? check.ability));
  return (
    <div class="career-line">
      {!task.ability && (
        <SelectField
          label={words("check.ability")}
          {...boundTo(check, "ability", set)}
          choices={abilities()}
        />
      )}
      {pursuit && (
        <TextField
          label={words("extras.subject")}
          placeholder={words("check.best")}
          {...boundTo(check, "subject", set)}
          maxLength={60}
        />
      )}
      <ChoiceField
        label={words("check.pace")}
        hint={words(`pace.${check.pace}.help`)}
        {...boundTo(check, "pace", set)}
        choices={paces()}
      />
    </div>
  );
}

export function OtherFields({ check, task, set }: Props) {
  if (!task.other) return null;
  const others = inScene.value.filter(({ id }) => !check.fighters.includes(id))
    .map(({ id, name }) => ({ value: id, label: name }));
  const nobody = { value: "", label: words(needsOther(task) ? "check.pick" : "check.nobody") };
  return (
    <div class="career-line">
      <SelectField
        label={words(`check.${task.other}`)}
        {...boundTo(check, "other", set)}
        choices={[nobody, ...others]}
      />
      {!task.ability && (
        <SelectField
          label={words("check.other_ability")}
          value={check.other_ability || check.ability}
          choices={abilities()}
          onChange={(other_ability) => set({ other_ability })}
        />
      )}
      {task.other === "rival" && (
        <SelectField
          label={words("check.other_pace")}
          {...boundTo(check, "other_pace", set)}
          choices={paces()}
        />
      )}
    </div>
  );
}

export function Ladders({ check, task, set, factors }: Props & Pick<Tasks, "factors">) {
  const rung = (id: string, level: number) => ({
    value: `${level}`,
    label: `${signed(level)} ${words(`factor.${id.replace("rival_", "")}.${level}`)}`,
  });
  return (
    <div class="career-line">
      {task.factors.map((id) => (
        <SelectField
          key={id}
          label={t(`luchador.part.${id}`)}
          value={`${check.factors[id] ?? factors[id].default}`}
          choices={factors[id].levels.map((level) => rung(id, level))}
          onChange={(level) => set({ factors: { ...check.factors, [id]: Number(level) } })}
        />
      ))}
      <IntegerField
        label={words("check.modifier")}
        {...boundTo(check, "modifier", set)}
        min={-10}
        max={30}
      />
    </div>
  );
}
