/** The parts of a paper sheet that are lists: skills, extracurricular skills and signature moves. */
import { Plus, Trash2 } from "lucide-preact";
import { Button, IconButton } from "../../../../ui/button.tsx";
import { withItem } from "../../../../ui/forms/draft.ts";
import { SelectField } from "../../../../ui/forms/fields.tsx";
import { signed } from "../../../../ui/text.ts";
import type { Figures } from "../../wire.gen.ts";
import { extraTitle, NewExtra } from "../extras.tsx";
import { MoveFields, NEW_MOVE } from "../move-fields.tsx";
import { abilityName, type Skill, SKILL_GROUPS, SKILLS, words } from "../terms.ts";
import type { Paper } from "./paper-values.ts";

interface Props {
  paper: Paper;
  figures?: Figures;
  set: (change: Partial<Paper>) => void;
}

interface LineProps {
  name: string;
  expertise?: number;
  rating?: number | null;
  optional: boolean;
  onChange: (expertise?: number) => void;
}

const LEVELS = Array.from({ length: 9 }, (_, level) => level);

function Line({ name, expertise, rating, optional, onChange }: LineProps) {
  const levels = LEVELS.map((level) => ({ value: `${level}`, label: signed(level) }));
  return (
    <li class="career-ware">
      <b class="grow">{name}</b>
      <SelectField
        label={words("paper.expertise_in", { name })}
        hideLabel
        value={`${expertise ?? (optional ? "" : 0)}`}
        choices={optional ? [{ value: "", label: words("paper.untrained") }, ...levels] : levels}
        onChange={(value) => onChange(value ? Number(value) : undefined)}
      />
      <b class="display">{rating ?? "–"}</b>
    </li>
  );
}

export function PaperSkills({ paper: { skills, extras }, figures, set }: Props) {
  const train = (skill: Skill, expertise?: number) => {
    const { [skill]: _, ...others } = skills;
    set({ skills: expertise === undefined ? others : { ...others, [skill]: expertise } });
  };
  return (
    <>
      <div class="career-columns">
        {Object.entries(SKILL_GROUPS).map(([group, members]) => (
          <section key={group}>
            <h3>{words(`group.${group}`)}</h3>
            <ul>
              {members.map((skill) => (
                <Line
                  key={skill}
                  name={abilityName(skill)}
                  expertise={skills[skill]}
                  rating={figures?.skills[SKILLS.indexOf(skill)].rating}
                  optional={group === "mike"}
                  onChange={(expertise) => train(skill, expertise)}
                />
              ))}
            </ul>
          </section>
        ))}
      </div>
      <h3>{words("group.extras")}</h3>
      <ul class="career-wares">
        {extras.map((extra, place) => (
          <Line
            key={extraTitle(extra)}
            name={extraTitle(extra)}
            expertise={extra.expertise}
            rating={figures?.extras[place]?.rating}
            optional
            onChange={(expertise) => {
              const changed = expertise === undefined ? undefined : { ...extra, expertise };
              set({ extras: withItem(extras, place, changed) });
            }}
          />
        ))}
      </ul>
      <NewExtra
        verb={words("paper.add_extra")}
        known={extras}
        onAdd={(extra) => set({ extras: [...extras, extra] })}
      />
    </>
  );
}

export function PaperMoves({ paper: { signatures }, set }: Props) {
  return (
    <>
      <h3>{words("group.signatures")}</h3>
      {signatures.map((move, place) => (
        <div key={place} class="card row">
          <div class="stack grow">
            <MoveFields
              move={move}
              onChange={(changed) => set({ signatures: withItem(signatures, place, changed) })}
            />
          </div>
          <IconButton
            icon={Trash2}
            label={words("remove", { name: move.name })}
            onClick={() => set({ signatures: withItem(signatures, place) })}
          />
        </div>
      ))}
      <div>
        <Button icon={Plus} onClick={() => set({ signatures: [...signatures, NEW_MOVE] })}>
          {words("paper.add_move")}
        </Button>
      </div>
    </>
  );
}
