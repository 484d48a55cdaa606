/** Which prompts are this viewer's to answer. A GM may answer any, but is shown only their own. */
import { computed, signal } from "@preact/signals";
import type { PromptView } from "../../net/wire.gen.ts";
import { list, t } from "../../ui/text.ts";
import { game } from "../game.ts";
import { say } from "../labels.ts";
import { connection } from "../session/requests.ts";
import { awaitingNow, control, fighters, me, ownerOf, prompts } from "../store.ts";
import { telling } from "../story/state.ts";

/** The id of someone else's prompt that the GM has taken over. */
export const takenOver = signal<string>();

function isMine({ who }: PromptView): boolean {
  if (who && control.value.autopilot.includes(who)) return false;
  return (ownerOf(who)?.id ?? me.value.seat) === me.value.seat;
}

/** A story has its own way into a fight, so a prompt with nothing else to offer is not asked. */
function inStory(prompt: PromptView): PromptView[] {
  if (prompt.who || prompt.aside || !telling.value) return [prompt];
  const options = prompt.options.filter(({ id }) => !game.value.beginsFight?.(id));
  return options.length ? [{ ...prompt, options }] : [];
}

export const myPrompts = computed(() =>
  [
    ...prompts.value.filter(({ id }) => id === takenOver.value),
    ...prompts.value.filter((prompt) => prompt.id !== takenOver.value && isMine(prompt)),
  ].flatMap(inStory)
);

export const mainPrompt = computed(() => myPrompts.value.find(({ aside }) => !aside));

/** Whether an answer to this prompt is on its way. */
export function isSending(prompt: PromptView): boolean {
  return !!connection.value?.outbox.pending.value.some(({ intent }) =>
    "prompt" in intent && intent.prompt === prompt.id
  );
}

export function nameOf(who: string | null | undefined): string {
  return fighters.value[who ?? ""]?.name ?? t("dock.the_gm");
}

/** Whose move it is, in a sentence. */
export const headline = computed(() => {
  const [prompt] = mainPrompt.value ? [mainPrompt.value] : myPrompts.value;
  if (prompt) return t("dock.announce", { who: nameOf(prompt.who), topic: say(prompt.topic) });
  const names = awaitingNow.value.filter(({ who }) => who || !telling.value).map(({ who }) =>
    nameOf(who)
  );
  return names.length ? t("dock.waiting", { who: list(names) }) : "";
});
