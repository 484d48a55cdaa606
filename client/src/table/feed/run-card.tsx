import { useSignal } from "@preact/signals";
import { Dices } from "lucide-preact";
import type { EventView } from "../../net/wire.gen.ts";
import { rich, t } from "../../ui/text.ts";
import { squadName } from "../fighters/copies.ts";
import { game } from "../game.ts";
import { squadOf } from "../orders/state.ts";
import { fighters, sideColour } from "../store.ts";
import { FeedCard, Line } from "./card.tsx";
import { type Reader, type Run, tallies } from "./runs.ts";
import { Name, wordingOf } from "./wording.tsx";

export const reader: Reader = {
  squadOf,
  landed: (event) => game.value.landed?.(event),
  isHeading: (event) => wordingOf(event)?.tone === "heading",
};

/** Big moments, and whatever the table itself says, such as a line of narration. */
function standsOut(event: EventView): boolean {
  return event.kind.startsWith("table.") || wordingOf(event)?.tone === "big";
}

function Move({ events }: { events: EventView[] }) {
  return (
    <ol>
      <FeedCard events={events} />
    </ol>
  );
}

interface Props {
  run: Run;
  /** Its latest move may still be waiting for someone, so that one is told in full. */
  live: boolean;
  /** The reader has come to look at something in it. */
  sought: boolean;
  older: boolean;
}

export function RunCard({ run, live, sought, older }: Props) {
  const open = useSignal(sought);
  const moves = run.moves!;
  const listed = run.squad!.map((id) => fighters.value[id]);
  // A GM's list also has the hidden, who take no part.
  const revealed = listed.filter(({ hidden }) => !hidden);
  const members = revealed.length ? revealed : listed;
  const folded = live ? moves.slice(0, -1) : moves;
  return (
    <li class="entry run" data-older={older && !open.value}>
      <p class="line">
        <b class="grow" style={{ color: sideColour(members[0].side) }}>{squadName(members)}</b>
        <small class="muted">{t("squad.moves", { count: moves.length })}</small>
      </p>
      {tallies(run, reader.landed).map(({ who, ours, landed, tried }) => (
        <p key={`${ours} ${who.id}`}>
          {rich(ours ? "squad.attacks" : "squad.attacked", {
            who: <Name {...who} />,
            landed,
            count: tried,
          })}
        </p>
      ))}
      {!open.value && folded.flatMap(({ events }) => events.filter(standsOut))
        .map((event, index) => <Line key={index} event={event} />)}
      <details open={open.value} onToggle={(event) => open.value = event.currentTarget.open}>
        <summary>
          <Dices /> {t("squad.each_move")}
        </summary>
        {open.value && folded.map((move) => <Move key={move.id} events={move.events} />)}
      </details>
      {live && <Move key={moves.at(-1)!.id} events={moves.at(-1)!.events} />}
    </li>
  );
}
