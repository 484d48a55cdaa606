/** The face of a character sheet. */
import { Portrait } from "../../../table/fighters/portrait.tsx";
import { say } from "../../../table/labels.ts";
import { send } from "../../../table/session/requests.ts";
import { Button } from "../../../ui/button.tsx";
import { Term } from "../../../ui/display/term.tsx";
import { t } from "../../../ui/text.ts";
import { boxes, Card } from "../card.tsx";
import { roleText, type Warrior } from "../state.ts";
import type { Sheet, Study } from "../wire.gen.ts";
import { ATTRIBUTES, moveName } from "./editing.ts";
import { ComboSteps } from "./combos.tsx";
import { IndexCard, Legend } from "./moves.tsx";

type Props = { fighter: Warrior };

function Stat({ id, name, value }: { id: string; name: string; value: number | string }) {
  return (
    <li>
      <b class="display">{value}</b>
      <Term name={`slayer.${id}`}>{name}</Term>
    </li>
  );
}

/** What anyone at the table may know. */
export function PublicProfile({ fighter }: Props) {
  const { numbers, traits, signature, invoked } = fighter.details;
  return (
    <div class="sl-billing">
      <Portrait fighter={fighter} />
      <div class="stack grow sl-roomy">
        {numbers && (
          <ul class="sl-stats">
            {[...ATTRIBUTES, "star_power" as const].map((id) => (
              <Stat key={id} id={id} name={t(`slayer.rating.${id}`)} value={numbers[id]} />
            ))}
            <Stat
              id="initiative"
              name={t("slayer.sheet.initiative")}
              value={t("slayer.sheet.die", { die: numbers.die })}
            />
          </ul>
        )}
        <Card fighter={fighter} />
        {traits.length > 0 && (
          <p>
            <b>
              <Term name="slayer.traits">{t("slayer.sheet.traits")}</Term>
            </b>{" "}
            {traits.map((trait) => roleText(fighter.id, trait)).join(" · ")}
          </p>
        )}
        {signature && (
          <p>
            <b>
              <Term name="slayer.signature">{t("slayer.sheet.signature")}</Term>
            </b>{" "}
            {roleText(fighter.id, signature)}{" "}
            {invoked && <span class="chip">{t("slayer.why.invoked")}</span>}
          </p>
        )}
      </div>
    </div>
  );
}

export function Overruling({ fighter: { id: fighter, details: { numbers, held_by } } }: Props) {
  return (
    <div class="row" role="group" aria-label={t("slayer.sheet.mark")}>
      <span class="field-label">{t("slayer.sheet.mark")}</span>
      {boxes(numbers!.track).map((box) => {
        const marked = numbers!.blows.includes(box);
        return (
          <Button
            key={box}
            small
            aria-pressed={marked}
            onClick={() => send({ kind: "mark_box", fighter, box, marked: !marked })}
          >
            {box}
          </Button>
        );
      })}
      {held_by.length > 0 && (
        <Button small onClick={() => send({ kind: "break_holds", fighter })}>
          {t("slayer.sheet.break_holds")}
        </Button>
      )}
    </div>
  );
}

export function Repertoire({ sheet, study }: { sheet: Sheet; study: Study }) {
  return (
    <>
      {sheet.actor && <p class="muted">{t("slayer.sheet.played_by", { actor: sheet.actor })}</p>}
      {sheet.combos.length > 0 && (
        <h3>
          <Term name="slayer.combo">{t("slayer.sheet.combos", { rate: study.refresh_rate })}</Term>
        </h3>
      )}
      {sheet.combos.map((combo, index) => (
        <ComboSteps key={index} sheet={sheet} study={study} combo={combo} />
      ))}
      <Legend />
      {study.techniques.filter(({ level }) => level).map(({ id, name, level }) => (
        <div key={id} class="stack">
          <h3>
            <Term name={`slayer.${id}`}>
              {t("slayer.rated", { name: say(name), value: level })}
            </Term>
          </h3>
          <ul class="grid sl-indexes">
            {study.moves.filter((move) =>
              move.known && move.technique === id
            ).map((move) => <IndexCard key={move.id} title={moveName(sheet, move)} move={move} />)}
          </ul>
        </div>
      ))}
    </>
  );
}
