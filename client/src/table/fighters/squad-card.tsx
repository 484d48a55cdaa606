/** A squad as one card: a pip for each member, which opens to their own cards. */
import { useComputed, useSignal } from "@preact/signals";
import { ChevronDown, EyeOff } from "lucide-preact";
import { t } from "../../ui/text.ts";
import { mainPrompt } from "../dock/my-prompts.ts";
import { type Fighter, game } from "../game.ts";
import { OrderButton, OrderChips } from "../orders/entries.tsx";
import { awaiting, sideColour } from "../store.ts";
import { FighterCard } from "./card.tsx";
import { squadName } from "./copies.ts";
import { Portrait } from "./portrait.tsx";
import { marks } from "./short-names.ts";

function Pip({ fighter, mark }: { fighter: Fighter; mark: string }) {
  const { id, fallen, benched, hidden } = fighter;
  const acting = useComputed(() => awaiting.value.some(({ who }) => who === id)).value;
  const left = fallen || benched ? 0 : game.value.health?.(fighter) ?? 1;
  return (
    <span
      class="pip"
      title={fighter.name}
      data-state={fallen || benched ? "out" : acting ? "acting" : hidden ? "hidden" : "up"}
      style={{ "--left": `${left}` }}
    >
      {mark}
    </span>
  );
}

export function SquadCard({ members }: { members: Fighter[] }) {
  const open = useSignal(false);
  const inHand = useComputed(() => mainPrompt.value?.who).value;
  const drawn = members.filter(({ id }) => open.value || id === inHand);
  // Those left out for a small party have their cards, but do not count as fallen.
  const used = members.filter(({ hidden, benched }) => !(hidden && benched));
  const counted = used.length ? used : members;
  const standing = counted.filter(({ fallen, benched }) => !fallen && !benched);
  const hidden = counted.filter(({ hidden }) => hidden).length;
  const marked = marks(counted.map(({ name }) => name));
  const name = squadName(counted);
  return (
    <li class="squad" style={{ "--side": sideColour(members[0].side) }}>
      <div class="fighter-head">
        <Portrait fighter={standing[0] ?? members[0]} />
        <div class="grow">
          <h3>{name}</h3>
          <small class="muted">
            {t("squad.standing", { count: standing.length, all: counted.length })}
          </small>
        </div>
      </div>
      <button
        type="button"
        class="pips"
        aria-expanded={open.value}
        aria-label={t("squad.members", { name })}
        onClick={() => open.value = !open.value}
      >
        <span aria-hidden="true">
          {counted.map((each, place) => (
            <Pip
              key={each.id}
              fighter={each}
              mark={marked[place]}
            />
          ))}
        </span>
        <ChevronDown aria-hidden="true" />
      </button>
      <div class="marks">
        <OrderButton ids={members.map(({ id }) => id)} />
        <OrderChips members={members} />
        {hidden > 0 && (
          <span class="chip">
            <EyeOff /> {t("fighter.hidden")} {hidden < counted.length && `×${hidden}`}
          </span>
        )}
      </div>
      {drawn.length > 0 && (
        <ul class="grid">{drawn.map((each) => <FighterCard key={each.id} fighter={each} />)}</ul>
      )}
    </li>
  );
}
