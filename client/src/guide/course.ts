/** What a game tells the coach: the default export of games/<id>/guide/index.ts. */
import { pendingAnswer } from "../table/dock/answer.ts";
import { mainPrompt } from "../table/dock/my-prompts.ts";
import { events } from "../table/store.ts";

export interface Lesson {
  /** Its words are `guide.<id>` and `guide.<id>.title`. `{me}` is the learner's fighter. */
  id: string;
  /** Whether the time has come. It may read signals. */
  when: () => boolean;
  /** The part of the screen to outline. */
  points?: "tracker" | "dock" | "odds" | "roster" | "feed";
}

export interface Course {
  /** The ready-made fighters of the practice fight: the learner's, then the bot's. */
  cast: [string, string];
  /** The option of a new table's first prompt that starts a fight. */
  opening: string;
  /** About the question on screen, so they go before anything else. */
  questions: Lesson[];
  /** The game's own ideas. Any that the fight never brings up are told when it ends. */
  ideas: Lesson[];
}

/** Whether the learner faces a prompt whose topic's code starts like this. */
export function asked(topic: string): boolean {
  return !!mainPrompt.value?.topic.code.startsWith(topic);
}

export function offers(option: string): boolean {
  return !!mainPrompt.value?.options.some(({ id, enabled }) => enabled && id === option);
}

export function composing(...options: string[]): boolean {
  return options.some((id) => id === pendingAnswer.value?.option.id);
}

export function happened(...kinds: string[]): boolean {
  return events.value.some(({ kind }) => kinds.includes(kind));
}
