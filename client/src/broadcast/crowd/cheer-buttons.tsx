/** Where a spectator cheers and boos. */
import { useSignal } from "@preact/signals";
import { ThumbsDown, ThumbsUp } from "lucide-preact";
import type { FighterView } from "../../net/wire.gen.ts";
import { squadName } from "../../table/fighters/copies.ts";
import { Portrait } from "../../table/fighters/portrait.tsx";
import { numbered } from "../../table/fighters/short-names.ts";
import { squadOf } from "../../table/orders/state.ts";
import { connection } from "../../table/session/requests.ts";
import { sideColour } from "../../table/store.ts";
import { t } from "../../ui/text.ts";
import { teams } from "../story/store.ts";
import { Gauge } from "./gauge.tsx";

const MOST_FIGHTERS = 16;
const ICONS = { cheer: ThumbsUp, boo: ThumbsDown };

function Voice({ fighter, mood }: { fighter: FighterView; mood: "cheer" | "boo" }) {
  const shouts = useSignal(0);
  const label = t(`show.${mood}`, { name: fighter.name });
  const Icon = ICONS[mood];
  const shout = () => {
    shouts.value++;
    connection.value!.socket.send({ type: "cheer", fighter: fighter.id, mood });
  };
  return (
    <button type="button" class={`voice ${mood}`} aria-label={label} title={label} onClick={shout}>
      <Icon />
      {shouts.value > 0 && <Icon key={shouts.value} class="echo" />}
    </button>
  );
}

/** A squad's copies are cheered as one, through the first who still stands. */
function withCopiesAsOne(team: FighterView[]): FighterView[] {
  const kinds = Map.groupBy(team, ({ id, name }) => (squadOf(id)?.[0] ?? id) + numbered(name).stem);
  return [...kinds.values()].map((copies) => {
    const first = copies.find(({ fallen }) => !fallen) ?? copies[0];
    return { ...first, name: squadName(copies) };
  });
}

export function CheerButtons() {
  const fighters = teams.value.map(withCopiesAsOne)
    .flatMap((side, _, sides) => side.slice(0, Math.ceil(MOST_FIGHTERS / sides.length)));
  return (
    <ul class="stands" aria-label={t("show.crowd")}>
      {fighters.map((fighter) => (
        <li key={fighter.id} style={{ "--side": sideColour(fighter.side) }}>
          <Voice fighter={fighter} mood="boo" />
          <div class="grow">
            <p>
              <Portrait fighter={fighter} /> <bdi>{fighter.name}</bdi>
            </p>
            <Gauge fighter={fighter} />
          </div>
          <Voice fighter={fighter} mood="cheer" />
        </li>
      ))}
    </ul>
  );
}
