/** The fight in brief: a recap while it runs, and the result once it is over. */
import { Star, Trophy } from "lucide-preact";
import { richWords } from "../../table/feed/wording.tsx";
import { PosterButton } from "../../table/moments/poster-button.tsx";
import { championOf, outcome } from "../../table/outcome.ts";
import { fighterName } from "../../table/translated-names.ts";
import { fight, sideColour, view } from "../../table/store.ts";
import { Term } from "../../ui/display/term.tsx";
import { t } from "../../ui/text.ts";
import { commentator } from "../commentary.ts";
import { Call } from "./calls.tsx";
import { ContenderPortrait } from "./contender-portrait.tsx";
import { standingsOf } from "./momentum.tsx";
import { entrantsOf, fightEvents, story } from "./store.ts";
import { praiseOf } from "./words.ts";

const MOST_PORTRAITS = 5;

function Numbers() {
  const { numbers } = commentator.value;
  if (!numbers.length) return null;
  const entrants = entrantsOf(view.value, story.value);
  const fighters = [...Map.groupBy(entrants, ({ side }) => side).values()].flat();
  const fell = (id: string) => fight.value.result?.entrants.find((each) => each.id === id)?.fell;
  const best = (name: string) =>
    Math.max(...fighters.map(({ id }) => story.value.number(id, name)));
  const tops = numbers.map(best);
  return (
    <div class="numbers" role="group" aria-label={t("show.numbers")} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("show.fighter")}</th>
            {numbers.map((name) => (
              <th key={name} scope="col">
                <Term name={`show.${name}`}>{t(`show.number.${name}`)}</Term>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {fighters.map((fighter) => (
            <tr key={fighter.id} style={{ "--side": sideColour(fighter.side) }}>
              <th scope="row">
                <ContenderPortrait of={fighter} fallen={fell(fighter.id)} />{" "}
                <bdi>{fighterName(fighter.name)}</bdi>
              </th>
              {numbers.map((name, index) => {
                const value = story.value.number(fighter.id, name);
                return (
                  <td key={name} style={{ "--share": `${value / (tops[index] || 1)}` }}>
                    {story.value.figure(fighter.id, name)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function BestMove({ title }: { title: string }) {
  const best = story.value.bestMove;
  if (!best) return null;
  return (
    <p class="best-move">
      <b class="display">
        <Star /> {title}
      </b>
      <span>{richWords(praiseOf(best))}</span>
    </p>
  );
}

/** `most` limits it to the latest moments. */
export function Recap({ most = Infinity }: { most?: number }) {
  const { moments, swings } = story.value;
  return (
    <>
      <p class="standings">{swings.length ? standingsOf(story.value) : t("show.recap.early")}</p>
      <ul>{moments.slice(-most).map((moment, index) => <Call key={index} moment={moment} />)}</ul>
      <BestMove title={t("show.best.so_far")} />
    </>
  );
}

export function Verdict() {
  const { result, winner } = fight.value;
  const champion = championOf(fight.value, fightEvents.value);
  const winners = entrantsOf(view.value, story.value).filter(({ id, side }) =>
    result?.winners.includes(id) ?? (champion ? id === champion.id : side === winner)
  );
  return (
    <>
      <div class="verdict">
        <div>
          {winners.slice(0, MOST_PORTRAITS).map((fighter) => (
            <ContenderPortrait key={fighter.id} of={fighter} fallen={false} />
          ))}
        </div>
        <p class="display">
          <Trophy /> {outcome(fight.value, fightEvents.value)}
        </p>
        <PosterButton />
      </div>
      <BestMove title={t("show.best")} />
      <Numbers />
    </>
  );
}

export function Summary() {
  const { status } = fight.value;
  if (status === "idle") return <p class="empty">{t("show.soon")}</p>;
  if (status === "over") return <Verdict />;
  return (
    <>
      <Recap />
      <Numbers />
    </>
  );
}
