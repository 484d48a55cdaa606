/** Which lesson fits this moment: the table's own, woven in with the game's. */
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { pendingAnswer } from "../table/dock/answer.ts";
import { oddsOf } from "../table/dock/odds.ts";
import { mainPrompt } from "../table/dock/my-prompts.ts";
import { events, fight, table } from "../table/store.ts";
import { asked, type Course, type Lesson } from "./course.ts";
import { learnt } from "./progress.ts";

export const FAREWELL = "farewell";

// Someone who joins after a fight has ended is coached through the next one.
const begun = signal(false);
const ended = computed(() => begun.value && fight.value.status === "over");

function weighingOdds(): boolean {
  return !!pendingAnswer.value &&
    oddsOf(pendingAnswer.value.option, pendingAnswer.value.values, table.value.odds) !== undefined;
}

export function lessonsOf({ questions, ideas }: Course, game: string): Lesson[] {
  const rolled = () => events.value.some(({ working }) => working);
  const moved = () => learnt.value.includes("move");
  const working: Lesson = { id: "working", points: "feed", when: () => moved() && rolled() };
  return [
    { id: "welcome", points: "tracker", when: () => true },
    { id: "move", points: "dock", when: () => asked(`${game}.ask.act`) && !pendingAnswer.value },
    { id: "odds", points: "odds", when: weighingOdds },
    ...questions,
    ...[working, ...ideas].map((idea) => ({ ...idea, when: () => idea.when() || ended.value })),
    { id: FAREWELL, when: () => ended.value },
  ];
}

export function dueLesson(lessons: Lesson[]): ReadonlySignal<Lesson | undefined> {
  return computed(() => lessons.find(({ id, when }) => !learnt.value.includes(id) && when()));
}

export function learn({ id }: Lesson): void {
  if (!learnt.peek().includes(id)) learnt.value = [...learnt.peek(), id];
}

/** Playing on counts as having read the lesson on screen. Returns a function that stops watching. */
export function followPlay(due: ReadonlySignal<Lesson | undefined>): () => void {
  let last: { choice?: string; lesson?: Lesson } = {};
  return effect(() => {
    if (fight.value.status !== "running") return void (last = {});
    begun.value = true;
    const choice = mainPrompt.value && `${mainPrompt.value.id} ${pendingAnswer.value?.option.id}`;
    if (last.choice && last.choice !== choice && last.lesson) learn(last.lesson);
    last = { choice, lesson: due.value };
  });
}
