/** A fight's opening: each corner's entrance, then the tale of the tape. */
import type { BeltView, FighterView, View } from "../../net/wire.gen.ts";
import { list, t } from "../../ui/text.ts";
import { BeltArt } from "../careers/belt.tsx";
import { atStake } from "../careers/state.ts";
import { fighterName, sideName } from "../translated-names.ts";
import { corners, entrances } from "./cast.ts";
import type { Kit, Moment } from "./kit.ts";
import { Panel } from "./panel.tsx";
import { Tape } from "./tape.tsx";

const TAPE_MS = 2800;
const PLACES = [450, 205, 700];
const BELT_PLACES = ["translate(165 365) rotate(-12)", "translate(735 345) rotate(9)"];

interface Props {
  kit: Kit;
  team: FighterView[];
  tone: number;
  /** Those that its members hold. */
  belts: BeltView[];
}

function Entrance({ kit, team, tone, belts }: Props) {
  const names = list(team.map(({ name }) => fighterName(name)));
  const alone = team.length === 1;
  const sides = [...new Set(team.map(({ side }) => sideName(side)))];
  const west = tone % 2 === 1;
  const titles = belts.map(({ name }) => name);
  const lines = alone && !belts.length ? [t("moments.enters", { variant: tone })] : titles;
  const poses = kit.poses.enter;
  const figures = team.slice(0, PLACES.length).map((fighter, index) => (
    <g key={fighter.id} class={west ? "from-east" : "from-west"}>
      <kit.Figure
        fighter={fighter}
        pose={poses[(index + tone) % poses.length]}
        at={[PLACES[index] + (team.length === 2 ? 110 : 0), index ? 440 : 480]}
        size={index ? 0.85 : 1}
        west={index ? index === 1 : west}
        grand={alone}
        stands
      />
    </g>
  ));
  return (
    <Panel
      kit={kit}
      tone={tone}
      title={alone ? names : list(sides)}
      caption={(alone ? lines : [names, ...lines]).join(" · ")}
    >
      {figures.reverse()}
      {belts.slice(0, BELT_PLACES.length).map(({ id, look }, index) => (
        <g key={id} class="from-above">
          <g transform={`${BELT_PLACES[index]} scale(2.1)`}>
            <BeltArt look={look} />
          </g>
        </g>
      ))}
    </Panel>
  );
}

export function opening(kit: Kit, view: View): Moment[] {
  const teams = corners(view);
  if (teams.length < 2) return [];
  const heldBy = (team: FighterView[]) =>
    view.belts?.filter(({ wearers }) => team.some(({ id }) => wearers.includes(id))) ?? [];
  const { billing } = view.fight;
  const staked = atStake(billing, view.belts);
  const tape = <Tape kit={kit} teams={teams} name={billing?.name} belts={staked} />;
  const panels = entrances(view).map(({ team, ms }, index) => ({
    name: "entrance",
    ms,
    art: <Entrance kit={kit} team={team} tone={index} belts={heldBy(team)} />,
  }));
  return [...panels, { name: "tape", ms: TAPE_MS, art: tape }];
}
