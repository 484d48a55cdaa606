/** The poster of a fight's result. Its words lie above all of its art, as png.ts needs. */
import type { Entrant, View } from "../../net/wire.gen.ts";
import { has, list, t } from "../../ui/text.ts";
import { BeltArt } from "../careers/belt.tsx";
import { atStake } from "../careers/state.ts";
import { verdicts } from "../careers/verdicts.ts";
import { outcome } from "../outcome.ts";
import { fighterName, sideName } from "../translated-names.ts";
import { named } from "./cast.ts";
import type { Kit } from "./kit.ts";

const MOST_NAMED = 4;
const MOST_IN_TITLE = 2;
const PLACES = [450, 205, 695];

function names(entrants: Entrant[]): string {
  const more = entrants.length - MOST_NAMED;
  const first = entrants.slice(0, MOST_NAMED).map(({ name }) => fighterName(name));
  return list(more > 0 ? [...first, t("moments.others", { count: more })] : first);
}

/** The view's fight must have a result. */
function posterWords({ fight, table }: View) {
  const { kind, stopped } = fight.result!;
  const { winners, losers } = verdicts(fight.result!);
  // A tag partner loses without falling.
  const hows = new Set(losers.flatMap(({ how }) => how ?? []));
  const ending = stopped ? "stopped" : winners.length && hows.size === 1 ? [...hows][0] : null;
  const notes = [`${table.game}.match.${kind}`, `moments.by.${ending}`].filter(has);
  const [victors, count] = [names(winners), winners.length];
  const verb = count ? t("moments.defeats", { count }) : t("moments.between");
  const asSide = count > MOST_IN_TITLE;
  return {
    winners,
    losers,
    title: asSide ? sideName(winners[0].side) : victors || outcome(fight),
    verb: asSide ? `${victors} ${verb}` : verb,
    beaten: names(losers),
    notes: [t("moments.number", { number: fight.number }), ...notes.map((key) => t(key))].join(
      " · ",
    ),
  };
}

export function Poster({ kit, view }: { kit: Kit; view: View }) {
  const { Backdrop, Figure, Strip, Text, colours: { paper, ink, bright }, poses } = kit;
  const { winners, losers, title, verb, beaten, notes } = posterWords(view);
  const { billing, number } = view.fight;
  const belt = atStake(billing, view.belts)
    .find(({ wearers }) => winners.some(({ id }) => wearers.includes(id)));
  const fallen = winners.length ? losers.find(({ fell }) => fell) : undefined;
  const rivals = [losers[0], losers.find(({ side }) => side !== losers[0].side) ?? losers[1]];
  const victors = winners.slice(0, PLACES.length).map((each, index) => (
    <Figure
      key={each.id}
      fighter={named(view, each)}
      pose={poses.win[winners.length > 1 ? index + 1 : 0]}
      at={[PLACES[index] + (winners.length === 2 ? 120 : 0), index ? 800 : 850]}
      size={(index ? 1.2 : 1.45) * (winners.length > 2 ? 0.85 : 1)}
      west={index === 1}
      grand={winners.length === 1}
      stands
    />
  ));
  return (
    <svg
      class="poster"
      viewBox="0 0 900 1200"
      role="img"
      aria-label={`${title} ${verb} ${beaten}. ${notes}`}
    >
      <Backdrop tone={0} centre={[450, 440]} floor={740} />
      <path d="M0 0H900V1200H0ZM26 26V1174H874V26Z" fill={paper} />
      <path d="M26 26V1174H874V26Z" fill="none" stroke={ink} stroke-width="7" />
      <Strip at={[110, 44]} width={680} height={72} />
      {victors.reverse()}
      {!winners.length && rivals.map((each, side) => (
        <Figure
          key={side}
          fighter={named(view, each)}
          pose={poses.face[side]}
          at={[side ? 650 : 250, 840]}
          size={1.1}
          west={side === 1}
          stands
        />
      ))}
      {fallen && <Figure fighter={named(view, fallen)} pose="flat" at={[470, 835]} size={1.2} />}
      <Strip at={[34, 915]} width={832} height={232} />
      {belt && (
        <>
          <Strip at={[190, 872]} width={520} height={52} />
          <g transform="translate(450 806) scale(3.1)">
            <BeltArt look={belt.look} />
          </g>
          <Text at={[450, 910]} size={28} room={440} fill={bright}>
            {t(belt.won_in === number ? "moments.belt.won" : "moments.belt.kept", {
              belt: belt.name,
            })}
          </Text>
        </>
      )}
      <Text at={[450, 96]} size={42} room={570} fill={paper}>
        {billing?.name ?? view.table.name}
      </Text>
      <Text at={[450, 1010]} size={92} room={720} fill={bright}>{title}</Text>
      <Text at={[450, 1044]} size={25} room={700} fill={paper}>{verb}</Text>
      <Text at={[450, 1094]} size={46} room={700} fill={paper}>{beaten}</Text>
      <Text at={[450, 1130]} size={23} room={680} fill={bright}>{notes}</Text>
    </svg>
  );
}
