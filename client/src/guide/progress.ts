/** What this browser remembers of the guide. */
import { stored } from "../ui/saved/stored.ts";

/** By game: the id of the table where the coach is on, or null once it is declined or done. */
export const coached = stored<Record<string, string | null>>("coached", {});
/** The id of a lesson's table whose fight has yet to be set up. */
export const unprepared = stored("unprepared", "");
export const learnt = stored<string[]>("learnt", []);

/** Whether this browser took a new seat there. One that came back to a seat has no newcomer. */
export function isNewAt(table: string) {
  return stored(`new:${table}`, false);
}

export function coachAt(game: string, table: string | null): void {
  coached.value = { ...coached.value, [game]: table };
  learnt.value = [];
}

export function startLessonAt(game: string, table: string): void {
  coachAt(game, table);
  unprepared.value = table;
}
