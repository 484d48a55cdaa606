/** The tale of the tape: two fighters line by line, or more of them in a table. */
import type { BeltView, FighterView } from "../../net/wire.gen.ts";
import { t } from "../../ui/text.ts";
import { BeltArt } from "../careers/belt.tsx";
import { fighterName } from "../translated-names.ts";
import type { Kit } from "./kit.ts";
import { Panel } from "./panel.tsx";

const MOST_ROWS = 6;

interface Props {
  kit: Kit;
  teams: FighterView[][];
}

function measured({ measures }: Kit, fighter: FighterView): string[] {
  return Object.values(measures).map((measure) => `${measure(fighter) ?? "?"}`);
}

function Duel({ kit, teams }: Props) {
  const { Strip, Text, colours: { paper, bright } } = kit;
  const values = teams.map(([fighter]) => measured(kit, fighter));
  return Object.keys(kit.measures).map((key, row, { length }) => (
    <g key={key} transform={`translate(450 ${110 + row * 300 / length})`}>
      <Strip at={[-165, 0]} width={330} height={68} />
      <Text at={[0, 23]} size={19} room={200} fill={bright}>{t(key)}</Text>
      {[-72, 72].map((x, side) => (
        <Text key={x} at={[x, 58]} size={32} room={130} fill={paper}>{values[side][row]}</Text>
      ))}
    </g>
  ));
}

function Crowd({ kit, teams }: Props) {
  const { Strip, Text, colours: { paper, bright } } = kit;
  const each = Math.max(1, Math.floor(MOST_ROWS / teams.length));
  const rows = teams.slice(0, MOST_ROWS)
    .flatMap((team, side) => team.slice(0, each).map((fighter) => ({ fighter, side })));
  const more = teams.flat().length - rows.length;
  const cells = (texts: string[], y: number, size: number, fill: string) =>
    texts.map((text, index, { length }) => (
      <Text
        key={index}
        at={[425 + (index + 0.5) * 250 / length, y]}
        size={size}
        room={235 / length}
        fill={fill}
      >
        {text}
      </Text>
    ));
  return (
    <>
      {[0, ...rows].map((_, row) => (
        <Strip key={row} at={[205, 92 + row * 42]} width={500} height={38} />
      ))}
      {cells(Object.keys(kit.measures).map((key) => t(key)), 118, 17, bright)}
      {more > 0 && (
        <Text at={[232, 118]} size={17} room={185} fill={bright} anchor="start">
          {t("moments.more", { count: more })}
        </Text>
      )}
      {rows.map(({ fighter, side }, row) => (
        <g key={fighter.id} transform={`translate(0 ${163 + row * 42})`}>
          <Text at={[232, 0]} size={26} room={185} fill={side % 2 ? bright : paper} anchor="start">
            {fighterName(fighter.name)}
          </Text>
          {cells(measured(kit, fighter), 0, 24, paper)}
        </g>
      ))}
    </>
  );
}

interface Billed {
  name?: string | null;
  /** At stake. */
  belts: BeltView[];
}

export function Tape({ kit, teams, name, belts }: Props & Billed) {
  const billed = [name, ...belts.map((belt) => belt.name)].filter(Boolean).join(" · ");
  const duel = teams.flat().length === 2;
  const [one, other] = teams.map(([{ name }]) => fighterName(name));
  const Lines = duel ? Duel : Crowd;
  return (
    <Panel
      kit={kit}
      tone={2}
      title={duel ? t("moments.versus", { one, other }) : t("moments.tape")}
      caption={billed ||
        (duel ? t("moments.tape") : t("moments.fighters", { count: teams.flat().length }))}
    >
      {teams.slice(0, 2).map(([fighter], side) => (
        <g key={side} class={side ? "from-east" : "from-west"}>
          <kit.Figure
            fighter={fighter}
            pose={kit.poses.face[side]}
            at={[450 + (side ? 1 : -1) * (duel ? 305 : 335), 455]}
            size={duel ? 0.92 : 0.8}
            west={side === 1}
            stands
          />
        </g>
      ))}
      <Lines kit={kit} teams={teams} />
      {belts[0] && (
        <g transform={`translate(450 ${duel ? 58 : 48}) rotate(-2.3) scale(1.8)`}>
          <BeltArt look={belts[0].look} />
        </g>
      )}
    </Panel>
  );
}
