import { Dices } from "lucide-preact";
import { send } from "../../../../table/session/requests.ts";
import { Button } from "../../../../ui/button.tsx";
import { Die } from "../../../../ui/display/die.tsx";
import { signed } from "../../../../ui/text.ts";
import type { Subject } from "../career.tsx";
import { Figured } from "../sheet/figures.tsx";
import { abilityName, words } from "../terms.ts";

export function Dice({ id, profile }: Subject) {
  const { rolls, rerolled, figures } = profile;
  return (
    <>
      <p>{words("dice.explained")}</p>
      <ul class="career-rolls">
        {rolls.map(({ stat, die, base, change, saved }, place) => (
          <li key={stat} class="card">
            <h3>{abilityName(stat)}</h3>
            <div class="row">
              <Die key={die} sides={20} value={die} />
              <span aria-hidden="true">→</span>
              <b class="display">{figures.stats[place].rating}</b>
            </div>
            <span class={change > 0 ? "good" : change < 0 ? "bad" : undefined}>
              {words(saved ? "dice.saved" : "dice.sum", { base, change: signed(change) })}
            </span>
            <small class="muted">{words(`about.${stat}`)}</small>
            {rerolled === stat && <span class="chip">{words("dice.rerolled")}</span>}
            {!rerolled && (
              <Button
                small
                icon={Dices}
                aria-label={words("dice.reroll_named", { stat: abilityName(stat) })}
                onClick={() => send({ kind: "reroll_statistic", fighter: id, stat })}
              >
                {words("dice.reroll")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <Figured figures={figures} />
      <p class="notice" role="status">{words("dice.points", { count: profile.skill_points })}</p>
    </>
  );
}
