import type { Named } from "../../broadcast/commentary.ts";
import type { EventView } from "../../net/wire.gen.ts";

/** Partners fight each other in a battle royale, so naming the side would not say who won. */
export function champion(events: EventView[]): Named | undefined {
  const ending = events.findLast(({ kind }) => kind === "luchador.ends");
  return ending?.facts.who as Named | null | undefined ?? undefined;
}
