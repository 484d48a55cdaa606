import type { Forecast, SideForecast } from "../../net/wire.gen.ts";
import { Meter } from "../../ui/display/meter.tsx";
import { has, percent, t } from "../../ui/text.ts";
import { say } from "../labels.ts";
import { fighterName, sideName } from "../translated-names.ts";
import { fighters, sideColour, table } from "../store.ts";

function Side({ side, percent: share, margin, players, verdict }: SideForecast) {
  return (
    <li style={{ "--side": sideColour(side) }}>
      <b>{sideName(side)}</b>
      <span class="display">{percent(share / 100)}</span>
      <span class="muted">{t("forecast.margin", { margin: percent(margin) })}</span>
      {players && verdict && <span class="chip">{say(verdict)}</span>}
    </li>
  );
}

function rounds(count: number): string {
  const own = `${table.value.game}.rounds`;
  return t(has(own) ? own : "forecast.rounds", { count });
}

export function ForecastResults({ forecast }: { forecast: Forecast }) {
  const { sides, length, falls, fights, drawn, unfinished, no_winner } = forecast;
  return (
    <>
      <h3>{t("forecast.winner")}</h3>
      <ul class="forecast-sides">
        {sides.map((each) => <Side key={each.side} {...each} />)}
        {no_winner > 0 && (
          <li style={{ "--side": "var(--muted)" }}>
            <b>{t("table.no_winner")}</b>
            <span class="display">{percent(no_winner / 100)}</span>
          </li>
        )}
      </ul>
      {length && <p>{t("forecast.length", { ...length, likely: rounds(length.likely) })}</p>}
      <h3>{t("forecast.falls")}</h3>
      <div class="forecast-falls">
        {falls.map(({ fighter, name, chance }) => (
          <Meter
            key={fighter}
            label={fighterName(name)}
            value={chance}
            max={1}
            text={percent(chance)}
            colour={sideColour(fighters.value[fighter]?.side ?? "")}
          />
        ))}
      </div>
      <p class="muted">{t("forecast.sample", { fights, drawn, unfinished })}</p>
    </>
  );
}
