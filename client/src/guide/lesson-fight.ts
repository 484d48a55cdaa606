import { submit } from "../table/session/requests.ts";
import { fight, me, prompts, roster, table } from "../table/store.ts";
import { stored } from "../ui/saved/stored.ts";
import { t } from "../ui/text.ts";
import type { Course } from "./course.ts";

const SIDES = ["guide.side.learner", "guide.side.bot"];
/** Seconds between the bot's answers: long enough to read the commentary. */
const PACE = 2;

/** Turns an empty table into a fight against the bot. After a reload it does only what is left. */
export async function prepare({ cast, opening }: Course): Promise<void> {
  // A practice table's seat has its player's name already.
  const name = stored("name", "").value;
  if (name && !table.value.practice) await submit({ kind: "rename_seat", name });
  for (const [place, template] of cast.entries()) {
    if (!roster.value[place]) {
      await submit({ kind: "add_fighter", template, side: t(SIDES[place]) });
    }
  }
  await submit({ kind: "assign", fighter: roster.value[0].id, seat: me.value.seat });
  await submit({ kind: "autopilot", on: true });
  await submit({ kind: "set_clocks", timer: null, pace: PACE });
  if (fight.value.status === "idle") {
    await submit({ kind: "answer", prompt: prompts.value[0].id, option: opening });
  }
}
