import { Bot, Hand, ListChecks, Undo2, UserRound } from "lucide-preact";
import { Button, IconButton } from "../../ui/button.tsx";
import { t } from "../../ui/text.ts";
import { BillingButton } from "../careers/entries.tsx";
import { justWatching } from "../fighters/picker.tsx";
import { game } from "../game.ts";
import { openOptions } from "../layout/header.tsx";
import { PromptOrders } from "../orders/entries.tsx";
import { send } from "../session/requests.ts";
import { control, fight, isGm, me, prompts, undoable } from "../store.ts";
import { ToolButtons } from "../layout/tool-button.tsx";
import { LINE_LIMIT, narration } from "./answer.ts";
import { mainPrompt, myPrompts, nameOf, takenOver } from "./my-prompts.ts";

function NarrationBox() {
  return (
    <input
      type="text"
      dir="auto"
      maxLength={LINE_LIMIT}
      autocomplete="off"
      aria-label={t("dock.narration")}
      aria-keyshortcuts="N"
      placeholder={t("dock.narration")}
      value={narration.value}
      onInput={(event) => narration.value = event.currentTarget.value}
    />
  );
}

function GmExtras() {
  const { unclaimed } = control.value;
  const running = fight.value.status === "running";
  const others = prompts.value.filter((prompt) =>
    prompt.aside && !myPrompts.value.includes(prompt)
  );
  return (
    <>
      <Button
        small
        icon={Bot}
        class={running ? "roomy" : ""}
        title={t("dock.bot_unclaimed")}
        aria-pressed={unclaimed}
        onClick={() => send({ kind: "autopilot", on: !unclaimed })}
      >
        {running ? t("dock.bot_short") : t("dock.bot_unclaimed")}
      </Button>
      <BillingButton />
      {others.map(({ id, who }) => (
        <Button
          key={id}
          small
          icon={Hand}
          onClick={() => takenOver.value = id}
        >
          {t("dock.answer_aside", { who: nameOf(who) })}
        </Button>
      ))}
    </>
  );
}

export function Footer() {
  const prompt = mainPrompt.value;
  const auto = () => send({ kind: "auto", prompt: prompt!.id });
  return (
    <div class="dock-foot">
      {undoable.value.take_back && (
        <Button
          small
          icon={Undo2}
          aria-keyshortcuts="B"
          onClick={() => send({ kind: "take_back" })}
        >
          {t("dock.take_back")}
        </Button>
      )}
      {prompt?.who && (
        <Button small icon={Bot} aria-keyshortcuts="P" onClick={auto}>{t("dock.auto")}</Button>
      )}
      {prompt?.who && <PromptOrders who={prompt.who} />}
      {!isGm.value && me.value.fighters.length === 0 && (
        <Button
          small
          icon={UserRound}
          onClick={() => justWatching.value = false}
        >
          {t("picker.title")}
        </Button>
      )}
      <ToolButtons tools={game.value.actions} small />
      {isGm.value && <GmExtras />}
      <IconButton
        small
        tone="plain"
        icon={ListChecks}
        class="roomy"
        label={t("dock.habits")}
        onClick={openOptions}
      />
      {prompt && <NarrationBox />}
    </div>
  );
}
