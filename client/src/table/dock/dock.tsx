import { useSignal } from "@preact/signals";
import { ChevronDown, ChevronUp, CircleHelp } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { PromptView } from "../../net/wire.gen.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { explaining } from "../../ui/saved/preferences.ts";
import { Term } from "../../ui/display/term.tsx";
import { t } from "../../ui/text.ts";
import { Portrait } from "../fighters/portrait.tsx";
import { game } from "../game.ts";
import { help, say } from "../labels.ts";
import { ToolButtons } from "../layout/tool-button.tsx";
import { fight, fighters, isSeated } from "../store.ts";
import { ToFight } from "../story/entries.tsx";
import { telling } from "../story/state.ts";
import { Composer, unfolded as allFields } from "./composer.tsx";
import { Countdown } from "./countdown.tsx";
import { pendingAnswer } from "./answer.ts";
import { isSending, mainPrompt, myPrompts, takenOver } from "./my-prompts.ts";
import { Footer } from "./footer.tsx";
import { Moves } from "./moves.tsx";
import { NoOpponent } from "./no-opponent.tsx";
import { Vitals } from "./vitals.tsx";
import { Waiting } from "./waiting.tsx";

/** A finger cannot hover, and a tap would play the move. */
function Explain() {
  return (
    <IconButton
      icon={CircleHelp}
      label={t("dock.explain")}
      aria-pressed={explaining.value}
      onClick={() => explaining.value = !explaining.value}
    />
  );
}

function Prompt({ prompt }: { prompt: PromptView }) {
  const fighter = fighters.value[prompt.who ?? ""];
  const composing = pendingAnswer.value?.prompt === prompt ? pendingAnswer.value : undefined;
  const caution = fighter && game.value.caution?.(fighter, prompt);
  return (
    <div
      class={prompt.aside ? "prompt aside" : "prompt"}
      data-prompt={prompt.id}
      aria-busy={isSending(prompt)}
    >
      <div class="prompt-head">
        {fighter && <Portrait fighter={fighter} />}
        <div class="grow">
          {(fighter || !prompt.aside) && <h2>{fighter?.name ?? t("dock.your_call")}</h2>}
          <p>
            <Term help={help(prompt.topic)}>{say(prompt.topic)}</Term>
          </p>
        </div>
        <ToolButtons tools={game.value.promptTools?.(prompt)} small />
        {!prompt.aside && <Countdown who={prompt.who} />}
        {!composing && prompt.options.some(({ label }) => help(label)) && <Explain />}
      </div>
      {caution && <p class="caution bad">{caution}</p>}
      {!telling.value && <NoOpponent prompt={prompt} />}
      {composing ? <Composer {...composing} /> : <Moves prompt={prompt} />}
      {telling.value && !prompt.who && !prompt.aside && !composing && (
        <div class="row">
          <ToFight />
        </div>
      )}
    </div>
  );
}

function Pending() {
  const line = game.value.pending?.();
  return line ? <small class="dock-pending muted">{line}</small> : null;
}

export function Dock() {
  const main = mainPrompt.value;
  const asides = myPrompts.value.filter(({ aside }) => aside);
  const [first] = asides;
  // It stays open while questions last, since an answer may bring another about its die.
  const unfolded = useSignal(false);
  useEffect(() => void (unfolded.value = false), [!first]);
  // In a fight the move comes first, until this viewer turns to a question on the side.
  const folds = first && main && fight.value.status === "running" && first.id !== takenOver.value;
  const open = !folds || unfolded.value;
  const ahead = open ? asides.slice(0, 1) : [];
  const behind = open ? asides.slice(1) : [];
  return (
    <section
      class="dock"
      data-mine={myPrompts.value.length > 0}
      data-status={fight.value.status}
      data-unfolded={allFields.value}
      aria-label={t("dock.label")}
      aria-keyshortcuts="M"
      tabIndex={-1}
    >
      <Vitals />
      <Pending />
      {folds && (
        <Button
          small
          class="folded-asides"
          icon={open ? ChevronUp : ChevronDown}
          aria-expanded={open}
          onClick={() => unfolded.value = !open}
        >
          {t(open ? "dock.back_to_move" : "dock.asides", { count: asides.length })}
          {!open && <span class="grow">{say(first.topic)}</span>}
        </Button>
      )}
      <div class="dock-body">
        {ahead.map((prompt) => <Prompt key={prompt.id} prompt={prompt} />)}
        {main ? <Prompt key={main.id} prompt={main} /> : <Waiting />}
        {behind.map((prompt) => <Prompt key={prompt.id} prompt={prompt} />)}
      </div>
      {isSeated.value && <Footer />}
    </section>
  );
}
