import { sendAndClose, useQuery } from "../../../../table/session/requests.ts";
import { fighters } from "../../../../table/store.ts";
import { Button } from "../../../../ui/button.tsx";
import { Dialog } from "../../../../ui/dialog.tsx";
import { useDraft } from "../../../../ui/forms/draft.ts";
import { boundTo, ChoiceField, IntegerField, SelectField } from "../../../../ui/forms/fields.tsx";
import { t } from "../../../../ui/text.ts";
import type { Patient, Prognosis } from "../../wire.gen.ts";
import { choicesOf, words } from "../terms.ts";
import { FighterRow } from "./row.tsx";

type Care = Patient["care"];

const CARES: Care[] = ["rest", "bed_rest", "medical", "strenuous"];
const SPELLS = {
  hour: { days: 0, hours: 1 },
  night: { days: 0, hours: 8 },
  day: { days: 1, hours: 0 },
  week: { days: 7, hours: 0 },
};

function outlook({ vitality, injury, full, debilitated, infected }: Prognosis): string {
  return [
    words("time.vitality", { now: vitality[0], then: vitality[1], full }),
    injury[0] && words("time.injury", { now: injury[0], then: injury[1] }),
    debilitated && words("time.debilitated"),
    infected && words("time.infected"),
  ].filter(Boolean).join("\n");
}

export function PassTime() {
  const [spell, set] = useDraft({
    ...SPELLS.night,
    care: "rest" as Care,
    patients: [] as Patient[],
  });
  const preview = useQuery({ kind: "preview_time", spell }, fighters.value);
  const cares = choicesOf(CARES, "campaign.care");
  const treat = (fighter: string, care: Care) =>
    set({ patients: [...spell.patients.filter((p) => p.fighter !== fighter), { fighter, care }] });
  const pass = () => sendAndClose({ kind: "pass_time", spell });
  const go = (
    <Button tone="primary" disabled={!spell.days && !spell.hours} onClick={pass}>
      {words("time.go")}
    </Button>
  );
  return (
    <Dialog title={t("luchador.tool.time")} footer={go}>
      <div class="row">
        {Object.entries(SPELLS).map(([name, { days, hours }]) => (
          <Button
            key={name}
            aria-pressed={days === spell.days && hours === spell.hours}
            onClick={() => set({ days, hours })}
          >
            {words(`time.${name}`)}
          </Button>
        ))}
      </div>
      <div class="row">
        {([["days", 365], ["hours", 240]] as const).map(([unit, most]) => (
          <IntegerField
            key={unit}
            label={words(`time.${unit}`)}
            {...boundTo(spell, unit, set)}
            min={0}
            max={most}
          />
        ))}
      </div>
      <ChoiceField
        label={words("time.care")}
        hint={words(`care.${spell.care}.about`)}
        value={spell.care}
        choices={cares}
        onChange={(care) => set({ care, patients: [] })}
      />
      {preview?.patients.length === 0 && <p class="empty">{words("time.nobody")}</p>}
      <ul class="stack">
        {preview?.patients.map((patient) => (
          <FighterRow key={patient.fighter} id={patient.fighter} outcome={outlook(patient)}>
            <SelectField
              label={words("time.own_care")}
              hideLabel
              value={patient.care}
              choices={cares}
              onChange={(care) =>
                treat(patient.fighter, care)}
            />
          </FighterRow>
        ))}
      </ul>
    </Dialog>
  );
}
