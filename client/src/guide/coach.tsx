import type { ReadonlySignal } from "@preact/signals";
import { Megaphone } from "lucide-preact";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { attempt } from "../net/refusal.ts";
import { nameOf } from "../table/dock/my-prompts.ts";
import { me, table } from "../table/store.ts";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/text.ts";
import type { Course, Lesson } from "./course.ts";
import { prepare } from "./lesson-fight.ts";
import { coachAt, unprepared } from "./progress.ts";
import { dueLesson, FAREWELL, followPlay, learn, lessonsOf } from "./lessons.ts";

/** The button that was pressed is about to go, and the keyboard would go with it. */
function backToTheDock(): void {
  document.querySelector<HTMLElement>(".dock")?.focus();
}

function dismiss(): void {
  backToTheDock();
  coachAt(table.value.game, null);
}

function Coach({ due }: { due: ReadonlySignal<Lesson | undefined> }) {
  useEffect(() => followPlay(due), []);
  const lesson = due.value;
  const id = lesson?.id ?? "idle";
  const params = { me: nameOf(me.value.fighters[0]) };
  const next = () => {
    if (id === FAREWELL) return dismiss();
    learn(lesson!);
    if (!due.value) backToTheDock();
  };
  return (
    <aside
      class="coach"
      aria-label={t("guide.coach")}
      data-lesson={id}
      data-points={lesson?.points}
    >
      <Megaphone aria-hidden="true" />
      <p role="status">
        <b class="display">{t(`guide.${id}.title`, params)}</b> {t(`guide.${id}`, params)}
      </p>
      <div class="coach-buttons">
        {lesson && (
          <Button small tone="primary" onClick={next}>
            {t(id === FAREWELL ? "guide.finish" : "guide.next")}
          </Button>
        )}
        {id !== FAREWELL && <Button small onClick={dismiss}>{t("guide.skip")}</Button>}
      </div>
    </aside>
  );
}

function Preparing() {
  return (
    <aside class="coach preparing" aria-label={t("guide.coach")}>
      <Megaphone aria-hidden="true" />
      <p role="status">{t("guide.preparing")}</p>
    </aside>
  );
}

/** Fetches this game's course and, at a lesson's table, starts the fight. */
export async function loadCoach(): Promise<ComponentType> {
  const { id, game } = table.value;
  const course: Course = (await import(`../games/${game}/guide/index.ts`)).default;
  if (unprepared.value === id) attempt(prepare(course)).then(() => unprepared.value = "");
  const due = dueLesson(lessonsOf(course, game));
  return () => unprepared.value === id ? <Preparing /> : <Coach due={due} />;
}
