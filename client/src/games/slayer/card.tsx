import { Term } from "../../ui/display/term.tsx";
import { list, t } from "../../ui/text.ts";
import { conditions } from "./conditions.ts";
import { slayerState, type Warrior } from "./state.ts";
import type { Numbers } from "./wire.gen.ts";

type Props = { fighter: Warrior };

export function Summary({ fighter: { id, details: { numbers, billing } } }: Props) {
  if (!numbers) return <>{t(`slayer.billing.${billing}`)}</>;
  const power = [numbers.power, slayerState.value.mob_power[id]].filter(Boolean).join("+");
  return <>{t("slayer.card.ratings", { power, quickness: numbers.quickness, chi: numbers.chi })}</>;
}

export function health({ details: { numbers } }: Warrior): number {
  return numbers ? 1 - numbers.blows.length / (numbers.track + 1) : 1;
}

export function boxes(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

function Stamina({ track, blows }: Numbers) {
  const marked = blows.length ? list(blows.map(String)) : t("slayer.card.none");
  return (
    <div class="sl-line">
      <Term name="slayer.stamina">{t("slayer.card.stamina")}</Term>
      <span class="sl-track" role="img" aria-label={t("slayer.card.track", { track, marked })}>
        {boxes(track).map((box) => <i key={box} data-marked={blows.includes(box)}>{box}</i>)}
      </span>
    </div>
  );
}

function Energy({ energy, chi }: Numbers) {
  return (
    <span class="sl-line">
      <Term name="slayer.energy">{t("slayer.card.energy")}</Term>
      <span class="sl-pips" role="img" aria-label={t("slayer.card.of", { energy, chi })}>
        {boxes(chi).map((pip) => <i key={pip} data-full={pip <= energy} />)}
      </span>
    </span>
  );
}

function Void({ fighter }: Props) {
  return (
    <span class="sl-line">
      <Term name="slayer.void">{t("slayer.card.void")}</Term>
      <b class="sl-seal" data-void>{fighter.details.void}</b>
    </span>
  );
}

export function Vitals({ fighter }: Props) {
  const { numbers } = fighter.details;
  return numbers && (
    <div class="sl-card sl-vitals">
      <Stamina {...numbers} />
      <Energy {...numbers} />
      {!fighter.npc && <Void fighter={fighter} />}
    </div>
  );
}

export function Card({ fighter }: Props) {
  const { numbers, billing, insight } = fighter.details;
  return (
    <div class="sl-card">
      {numbers && <Stamina {...numbers} />}
      <div class="sl-line">
        {numbers && <Energy {...numbers} />}
        <span class="grow" />
        {fighter.npc
          ? numbers && <Term name={`slayer.${billing}`}>{t(`slayer.billing.${billing}`)}</Term>
          : (
            <>
              <Void fighter={fighter} />
              <span class="sl-line">
                <Term name="slayer.insight">{t("slayer.card.insight")}</Term>
                <b>{insight}</b>
              </span>
            </>
          )}
      </div>
      <div class="marks">
        {conditions(fighter).map(([name, words], index) => (
          <span key={index} class="chip sl-condition">
            <Term name={`slayer.${name}`}>{words}</Term>
          </span>
        ))}
      </div>
    </div>
  );
}
