/** Every fight, with its name, stakes and result. */
import { Gavel, Pencil } from "lucide-preact";
import type { Careers, FightEntry, Result } from "../../net/wire.gen.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { t } from "../../ui/text.ts";
import { fight as current, isGm } from "../store.ts";
import { Belt } from "./belt.tsx";
import { BillingDialog, CurrentBillingDialog } from "./billing-dialog.tsx";
import { CorrectionDialog } from "./correction-dialog.tsx";
import { Latest } from "./latest.tsx";
import { ReplayButton } from "./replay-button.tsx";
import { atStake, belts } from "./state.ts";
import { verdicts } from "./verdicts.ts";
import { day, dotted, ending, fightName, names } from "./words.ts";

function told(result: Result): string {
  const { winners, losers } = verdicts(result);
  const [won, lost] = [winners, losers].map((all) => names(all.map(({ name }) => name)));
  return winners.length
    ? t("records.beat", { won, lost, count: winners.length })
    : t("records.drawn", { names: lost });
}

function unfinished(number: number): string {
  const { status, number: latest } = current.value;
  if (number > latest) return t("records.next");
  return t(number === latest && status === "running" ? "records.running" : "records.no_result");
}

function Fight({ fight, careers }: { fight: FightEntry; careers: Careers }) {
  const { number, billing, result, correction } = fight;
  const name = fightName(fight);
  const mark = correction && t(correction.counts ? "records.corrected" : "records.struck");
  const bill = () => openDialog(<BillingDialog number={number} billing={billing} />);
  const correct = () => openDialog(<CorrectionDialog fight={fight} endings={careers.endings} />);
  return (
    <li>
      <div class="grow">
        <b class="display" dir="auto">{name}</b>
        <p>{result ? told(result) : unfinished(number)}</p>
        <small>{dotted(...fight.endings.map(ending), day(fight.ended), mark)}</small>
        {billing?.stakes && (
          <small dir="auto">{t("event.table.at_stake", { text: billing.stakes })}</small>
        )}
        {atStake(billing, belts.value).map(({ id, name, look }) => (
          <span key={id} class="chip worn-belt">
            <Belt look={look} />
            {dotted(name, fight.belts[id] && t(`belts.outcome.${fight.belts[id]}`))}
          </span>
        ))}
      </div>
      <div class="record-actions">
        <ReplayButton fight={fight} />
        {isGm.value && (
          <IconButton small icon={Pencil} label={t("billing.edit", { name })} onClick={bill} />
        )}
        {isGm.value && result && (
          <IconButton small icon={Gavel} label={t("correction.of", { name })} onClick={correct} />
        )}
      </div>
    </li>
  );
}

export function Fights({ careers }: { careers: Careers }) {
  return (
    <div class="stack">
      {isGm.value && current.value.status !== "running" && (
        <div>
          <Button icon={Pencil} onClick={() => openDialog(<CurrentBillingDialog />)}>
            {t("billing.next")}
          </Button>
        </div>
      )}
      {careers.fights.length === 0 && <p class="empty">{t("records.empty")}</p>}
      <Latest items={careers.fights}>
        {(fight) => <Fight key={fight.number} fight={fight} careers={careers} />}
      </Latest>
    </div>
  );
}
