import { Bot, Hand } from "lucide-preact";
import { StartBout, withoutGm } from "../../guide/start-bout.tsx";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/text.ts";
import { Portrait } from "../fighters/portrait.tsx";
import { game } from "../game.ts";
import { say } from "../labels.ts";
import { StepIn } from "../orders/entries.tsx";
import { orders } from "../orders/state.ts";
import { send } from "../session/requests.ts";
import {
  awaitingNow,
  control,
  fight,
  fighters,
  isGm,
  me,
  ownerOf,
  presence,
  prompts,
} from "../store.ts";
import { StoryCue } from "../story/entries.tsx";
import { telling } from "../story/state.ts";
import { ToolButtons } from "../layout/tool-button.tsx";
import { Countdown } from "./countdown.tsx";
import { myPrompts, nameOf, takenOver } from "./my-prompts.ts";

function playedBy(who: string): string {
  if (control.value.autopilot.includes(who)) {
    return t(orders.value[who] ? "orders.following" : "dock.by_bot");
  }
  const seat = ownerOf(who);
  if (!seat) return t("dock.by", { name: t("dock.the_gm") });
  const here = presence.value.seats.includes(seat.id);
  return t(here ? "dock.by" : "dock.by_absent", { name: seat.name });
}

/** Between fights, a player has things to do. */
function meanwhile(): string {
  if (fight.value.status === "running" || !me.value.fighters.length) return "";
  return game.value.meanwhile?.() ?? t("dock.meanwhile");
}

function Awaited({ who }: { who: string | null }) {
  const fighter = fighters.value[who ?? ""];
  const prompt = prompts.value.find((each) => !each.aside && each.who === who);
  const free = !who && game.value.freePlay?.();
  if (free) {
    return (
      <li class="awaited">
        <div>
          <h2>{free.title}</h2>
          {free.lines.map((line, index) => <p key={index} class={index ? "muted" : ""}>{line}</p>)}
        </div>
      </li>
    );
  }
  const piloted = prompt && control.value.autopilot.includes(who!);
  return (
    <li class="awaited">
      {fighter && <Portrait fighter={fighter} />}
      <div>
        <h2>{t("dock.waiting", { who: nameOf(who) })}</h2>
        <p class="muted">
          {[fighter ? playedBy(fighter.id) : meanwhile(), prompt && say(prompt.topic)].filter(
            Boolean,
          ).join(
            " · ",
          )}
        </p>
      </div>
      <Countdown who={who} />
      {piloted && <StepIn id={who!} />}
      {piloted && !orders.value[who!] && (
        <Button
          icon={Hand}
          onClick={() => send({ kind: "autopilot", fighter: who, on: false })}
        >
          {t("dock.take_over")}
        </Button>
      )}
      {prompt && !piloted && isGm.value && (
        <div class="row">
          <Button icon={Hand} onClick={() => takenOver.value = prompt.id}>
            {t("dock.answer_for")}
          </Button>
          <Button icon={Bot} onClick={() => send({ kind: "auto", prompt: prompt.id })}>
            {t("dock.auto_for")}
          </Button>
        </div>
      )}
    </li>
  );
}

export function Waiting() {
  const unfinished = game.value.unfinished?.();
  const asked = myPrompts.value.length > 0 || withoutGm() || unfinished;
  return (
    <ul class="waiting">
      {withoutGm() && <StartBout />}
      {unfinished && (
        <li class="awaited">
          <div>
            <h2>{unfinished.title}</h2>
          </div>
          <ToolButtons tools={[unfinished.tool]} />
        </li>
      )}
      {awaitingNow.value.filter(({ who }) => who || !asked).map(({ who }) => (
        !who && telling.value ? <StoryCue key="story" /> : <Awaited key={who} who={who} />
      ))}
    </ul>
  );
}
