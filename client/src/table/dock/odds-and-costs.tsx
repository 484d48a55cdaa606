import type { OptionView } from "../../net/wire.gen.ts";
import { percent, t } from "../../ui/text.ts";
import { game } from "../game.ts";
import { say } from "../labels.ts";
import { table } from "../store.ts";
import type { Values } from "./answer.ts";
import { caveatOf, costOf, earlierRolls, oddsOf, rungOf } from "./odds.ts";

interface Props {
  option: OptionView;
  values: Values;
}

export function titleOf(option: OptionView): string {
  return option.name ?? say(option.label);
}

export function Odds({ option, values }: Props) {
  const odds = oddsOf(option, values, table.value.odds);
  if (odds === undefined) return null;
  return (
    <span class="odds" style={{ "--odds": `${odds}turn` }}>
      {percent(odds)}
      <span class="unseen">{t("dock.odds")}</span>
    </span>
  );
}

export function Costs({ option, values }: Props) {
  const { Outlook } = game.value;
  const rung = rungOf(option, values, table.value.odds);
  const count = 1 + earlierRolls(option, values).length;
  const caveat = caveatOf(option, values);
  return (
    <>
      {Outlook && rung !== undefined && <Outlook rung={rung} />}
      {rung !== undefined && count > 1 && `${t("dock.rolls", { count })} `}
      {costOf(option, values).map(([code, count]) => (
        <span key={code} class="cost">{t(code, { count })}</span>
      ))}
      {caveat && <b class="caveat bad">{say(caveat)}</b>}
    </>
  );
}
