import { useComputed } from "@preact/signals";
import {
  Armchair,
  Bot,
  Clapperboard,
  EllipsisVertical,
  EyeOff,
  Lock,
  Skull,
  UserRound,
} from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { IconButton } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/loading/lazy.tsx";
import { Term } from "../../ui/display/term.tsx";
import { t } from "../../ui/text.ts";
import { WornBelts } from "../careers/entries.tsx";
import { mainPrompt } from "../dock/my-prompts.ts";
import { type Fighter, game } from "../game.ts";
import { OrderButton, OrderChips, StepIn } from "../orders/entries.tsx";
import { orders, squadOf } from "../orders/state.ts";
import { awaiting, control, me, ownerOf, plays, sideColour } from "../store.ts";
import { Portrait } from "./portrait.tsx";

const Manage = lazy(async () => (await import("./manage.tsx")).ManageFighter);

const MARKS = [
  ["fallen", Skull],
  ["hidden", EyeOff],
  ["secret", Lock],
  ["benched", Armchair],
  ["offstage", Clapperboard],
  ["piloted", Bot],
] as const;

function Marks({ fighter }: { fighter: Fighter }) {
  const owner = ownerOf(fighter.id);
  const piloted = control.value.autopilot.includes(fighter.id) && !orders.value[fighter.id];
  const flags = { ...fighter, piloted };
  return (
    <div class="marks">
      <WornBelts id={fighter.id} />
      {owner && (
        <span class="chip">
          <UserRound /> {owner.id === me.value.seat ? t("fighter.you") : owner.name}
        </span>
      )}
      {MARKS.filter(([name]) => flags[name]).map(([name, Icon]) => (
        <span key={name} class="chip">
          <Icon /> <Term name={`fighter.${name}`}>{t(`fighter.${name}`)}</Term>
        </span>
      ))}
      <OrderChips members={[fighter]} />
      <StepIn id={fighter.id} />
    </div>
  );
}

/** A long roster scrolls to the fighter that this viewer must answer for. */
function useKeptInSight(id: string) {
  const card = useRef<HTMLLIElement>(null);
  const inHand = useComputed(() => mainPrompt.value?.who === id).value;
  useEffect(() => {
    if (inHand) card.current!.scrollIntoView({ block: "nearest" });
  }, [inHand]);
  return card;
}

export function FighterCard({ fighter }: { fighter: Fighter }) {
  const { Card, Sheet, Summary } = game.value;
  const { id, name } = fighter;
  const acting = useComputed(() => awaiting.value.some(({ who }) => who === id)).value;
  const card = useKeptInSight(id);
  return (
    <li
      ref={card}
      class="fighter"
      data-fighter={id}
      aria-current={acting}
      style={{ "--side": sideColour(fighter.side) }}
    >
      <div class="fighter-head">
        <Portrait fighter={fighter} />
        <div class="grow">
          <h3>
            {Sheet
              ? (
                <button
                  type="button"
                  title={t("fighter.sheet")}
                  onClick={() => openDialog(<Sheet id={id} />)}
                >
                  {name}
                </button>
              )
              : name}
          </h3>
          {Summary && (
            <small class="muted">
              <Summary fighter={fighter} />
            </small>
          )}
        </div>
        {(fighter.npc || squadOf(id)) && <OrderButton ids={[id]} name={name} />}
        {plays(fighter) && (
          <IconButton
            small
            icon={EllipsisVertical}
            label={t("fighter.manage", { name })}
            onClick={() => openDialog(<Manage id={id} />)}
          />
        )}
      </div>
      {Card && <Card fighter={fighter} />}
      <Marks fighter={fighter} />
    </li>
  );
}
