/** A fight's opening: each corner's entrance, then the tale of the tape. */
import type { FighterView, View } from "../../net/wire.gen.ts";
import { list, t } from "../../ui/text.ts";
import { fighterName, sideName } from "../translated-names.ts";
import { corners } from "./cast.ts";
import type { Kit, Moment } from "./kit.ts";
import { Panel } from "./panel.tsx";
import { Tape } from "./tape.tsx";

const ENTRANCES_MS = 2400;
const TAPE_MS = 2800;
const MOST_ENTRANCES = 3;
const PLACES = [450, 205, 700];

function Entrance({ kit, team, tone }: { kit: Kit; team: FighterView[]; tone: number }) {
  const names = list(team.map(({ name }) => fighterName(name)));
  const alone = team.length === 1;
  const west = tone % 2 === 1;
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
      title={alone ? names : sideName(team[0].side)}
      caption={alone ? t("moments.enters", { variant: tone }) : names}
    >
      {figures.reverse()}
    </Panel>
  );
}

export function opening(kit: Kit, view: View): Moment[] {
  const teams = corners(view);
  if (teams.length < 2) return [];
  const entrances = teams.slice(0, MOST_ENTRANCES).map((team, index, { length }) => ({
    name: "entrance",
    ms: ENTRANCES_MS / length,
    art: <Entrance kit={kit} team={team} tone={index} />,
  }));
  return [...entrances, { name: "tape", ms: TAPE_MS, art: <Tape kit={kit} teams={teams} /> }];
}
