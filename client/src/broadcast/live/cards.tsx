/** The title cards of a live show: before a fight, for a latecomer, and after it. */
import { Portrait } from "../../table/fighters/portrait.tsx";
import { facesNewFoes } from "../../table/outcome.ts";
import { sideName } from "../../table/translated-names.ts";
import { fight, sideColour } from "../../table/store.ts";
import { telling } from "../../table/story/state.ts";
import { t } from "../../ui/text.ts";
import { TitleCard } from "../card.tsx";
import { teams } from "../story/store.ts";
import { Recap, Verdict } from "../story/summary.tsx";
import { Briefly } from "./briefly.tsx";
import { joinedLate } from "./follow.ts";
import { WatchAgain } from "./watch-again.tsx";

const RECAP_SECONDS = 20;
const VERDICT_SECONDS = 60;
const MOST_BILLED = 4;

function Bill() {
  if (teams.value.length < 2) return null;
  return (
    <TitleCard title={t("show.coming_up")}>
      <ul class="bill">
        {teams.value.map((team, index) => (
          <li key={team[0].side} style={{ "--side": sideColour(team[0].side) }}>
            {index > 0 && <b class="bill-versus display">{t("show.versus")}</b>}
            <h3>{sideName(team[0].side)}</h3>
            {team.slice(0, MOST_BILLED).map((fighter) => (
              <p key={fighter.id}>
                <Portrait fighter={fighter} /> <bdi>{fighter.name}</bdi>
              </p>
            ))}
          </li>
        ))}
      </ul>
      <p class="muted">{t("show.soon")}</p>
    </TitleCard>
  );
}

export function LateRecap() {
  const { status, number } = fight.value;
  if (telling.value || status !== "running" || joinedLate.value !== number) return null;
  return (
    <Briefly seconds={RECAP_SECONDS}>
      <TitleCard title={t("show.recap")}>
        <Recap most={2} />
      </TitleCard>
    </Briefly>
  );
}

function Aftermath() {
  return (
    <Briefly seconds={VERDICT_SECONDS}>
      <TitleCard title={t("show.after")}>
        <Verdict />
        <WatchAgain />
      </TitleCard>
    </Briefly>
  );
}

/** What a card said stays in the Recap tab. */
export function Cards() {
  const { status } = fight.value;
  if (telling.value) return null;
  if (status === "idle") return <Bill />;
  return status === "over" && !facesNewFoes() ? <Aftermath /> : null;
}
