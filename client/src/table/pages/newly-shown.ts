/** The pages that the GM has shown to this seat since this browser last looked. */
import { stored } from "../../ui/saved/stored.ts";
import { events, shown } from "../store.ts";
import { isUnread, PARTY } from "./state.ts";

/** The rest wait in the journal, marked unread. */
const MOST_AT_ONCE = 3;

/** For an effect. A page shown long ago is no longer in the recent events, but is new to the list. */
export function takeNewlyShown(): string[] {
  const [{ me, pages }, told] = [shown.value!, events.value];
  if (!me.seat) return [];
  const looked = stored<{ seq: number; ids: string[] } | null>(`pages-listed:${me.seat}`, null);
  const last = looked.peek();
  looked.value = { seq: told.at(-1)?.seq ?? 0, ids: Object.keys(pages) };
  if (me.role === "gm") return [];
  const added = Object.values(pages)
    .filter(({ id, owner }) => last && !last.ids.includes(id) && !owner && id !== PARTY)
    .filter(isUnread)
    .map(({ id }) => id);
  // What was shown before a seat came back on this browser has most likely been read on another.
  const back = told.findLast(({ kind, facts }) =>
    kind === "table.returned" && facts.seat === me.seat
  );
  const announced = told
    .filter(({ kind, seq }) => kind === "table.page_shown" && seq > ((last ?? back)?.seq ?? 0))
    .map(({ facts }) => facts.page as string)
    .filter((id) => id in pages);
  return [...new Set([...added, ...announced])].slice(-MOST_AT_ONCE);
}
