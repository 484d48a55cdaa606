import { Plus, Trash2 } from "lucide-preact";
import type { Reckoning } from "../../../../net/requests.gen.ts";
import type { FightEntry } from "../../../../net/wire.gen.ts";
import { sendAndClose, useQuery } from "../../../../table/session/requests.ts";
import { useCareers } from "../../../../table/careers/requests.ts";
import { victory } from "../../../../table/outcome.ts";
import { events, fighters } from "../../../../table/store.ts";
import { Button, IconButton } from "../../../../ui/button.tsx";
import { Dialog } from "../../../../ui/dialog.tsx";
import { useDialogDraft, withItem } from "../../../../ui/forms/draft.ts";
import { IntegerField, SelectField } from "../../../../ui/forms/fields.tsx";
import { t } from "../../../../ui/text.ts";
import type { Award, Bout, Growth, NightPreview, Takings } from "../../wire.gen.ts";
import { words } from "../terms.ts";
import { FighterRow } from "./row.tsx";

interface Conflict {
  rank: NonNullable<Reckoning["opposition"]>[number];
  /** Only a fight has one. It keeps its place in the list, which says who shares in it. */
  bout?: Bout | null;
}

interface ConflictProps {
  conflicts: Conflict[];
  rates: NightPreview["rates"];
  firstFight: number;
  onChange: (conflicts: Conflict[]) => void;
}

function reminder({ match, winner, turns }: Bout, fight?: FightEntry): string {
  const corrected = fight?.correction && fight.result;
  const first = corrected?.entrants.find(({ id }) => corrected.winners.includes(id));
  const result = victory(
    corrected ? (corrected.champion ? first?.name : first?.side) ?? null : winner,
  );
  return words("night.bout", { match: t(`luchador.match.${match}`), turns, result });
}

function Conflicts({ conflicts, rates, firstFight, onChange }: ConflictProps) {
  const fights = useCareers()?.fights;
  const choices = (Object.entries(rates) as [Conflict["rank"], number][])
    .map(([value, points]) => ({ value, label: words(`opposition.${value}`, { points }) }));
  return (
    <>
      <h3>{words("night.conflicts")}</h3>
      {conflicts.map(({ rank, bout }, place) => {
        const fight = bout === undefined
          ? undefined
          : fights?.find(({ number }) => number === firstFight + place);
        const name = fight?.billing?.name ?? words("night.conflict", { number: place + 1 });
        return (
          <div key={place} class="career-line">
            <SelectField
              label={bout ? `${name}: ${reminder(bout, fight)}` : name}
              value={rank}
              choices={choices}
              onChange={(rank) => onChange(withItem(conflicts, place, { rank, bout }))}
            />
            {bout === undefined && (
              <IconButton
                icon={Trash2}
                label={words("remove", { name })}
                onClick={() => onChange(withItem(conflicts, place))}
              />
            )}
          </div>
        );
      })}
      <div>
        <Button icon={Plus} onClick={() => onChange([...conflicts, { rank: "warm_up" }])}>
          {words("night.add")}
        </Button>
      </div>
    </>
  );
}

const SHARES = { own: null, all: true, none: false };

function growth({ name, ...numbers }: Growth, _: number, all: Growth[]): string {
  const line = words(numbers.heat ? "night.growth" : "night.growth.cold", numbers);
  return all.length > 1 ? `${name}: ${line}` : line;
}

function Earner(props: { takings: Takings; award: Award; onChange: (award: Award) => void }) {
  const { takings: { experience, identities }, award, onChange } = props;
  const gains = [words("night.experience", { experience }), ...identities.map(growth)];
  const shares = Object.keys(SHARES) as (keyof typeof SHARES)[];
  return (
    <FighterRow id={award.fighter} outcome={gains.join("\n")}>
      <SelectField
        label={words("night.took_part")}
        value={shares.find((share) => SHARES[share] === award.took_part)!}
        choices={shares.map((value) => ({ value, label: words(`night.took_part.${value}`) }))}
        onChange={(share) => onChange({ ...award, took_part: SHARES[share] })}
      />
      {(["cleverness", "role_play"] as const).map((reason) => (
        <IntegerField
          key={reason}
          label={words(`night.${reason}`)}
          value={award[reason]}
          min={0}
          max={99}
          onChange={(points) => onChange({ ...award, [reason]: points })}
        />
      ))}
    </FighterRow>
  );
}

export function EndNight() {
  const [{ conflicts, awards }, set] = useDialogDraft({
    conflicts: null as Conflict[] | null,
    awards: [] as Award[],
  }, "night");
  const reckoning = { opposition: conflicts?.map(({ rank }) => rank) ?? null, awards };
  const question = { kind: "preview_night" as const, reckoning };
  const night = useQuery(question, fighters.value, events.value);
  if (!night) return null;
  const give = (award: Award) =>
    set({ awards: [...awards.filter(({ fighter }) => fighter !== award.fighter), award] });
  const footer = (
    <>
      {!night.training && (
        <Button onClick={() => sendAndClose({ kind: "allow_training" })}>
          {words("night.allow")}
        </Button>
      )}
      <Button tone="primary" onClick={() => sendAndClose({ ...question, kind: "end_night" })}>
        {words("night.go")}
      </Button>
    </>
  );
  return (
    <Dialog title={words("night.title", { number: night.number })} wide footer={footer}>
      <p>{words("night.explained")}</p>
      <Conflicts
        conflicts={conflicts ??
          night.opposition.map((rank, at) => ({ rank, bout: night.bouts[at] }))}
        rates={night.rates}
        firstFight={night.first_fight}
        onChange={(conflicts) => set({ conflicts })}
      />
      <h3>{words("night.luchadors")}</h3>
      <ul class="stack">
        {night.takings.map((takings) => (
          <Earner
            key={takings.award.fighter}
            takings={takings}
            award={awards.find(({ fighter }) => fighter === takings.award.fighter) ?? takings.award}
            onChange={give}
          />
        ))}
      </ul>
    </Dialog>
  );
}
