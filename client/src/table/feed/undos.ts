/** Steps that are undone or redone one after another share one line of the feed. */
import type { EventView } from "../../net/wire.gen.ts";

/** New dice change what will happen, so such an undo keeps its own line. */
function isPlain({ kind, facts }: EventView): boolean {
  return ["table.undone", "table.redone"].includes(kind) && !facts.new_dice;
}

/** The latest stands for them all, with their `count`. */
export function withUndosJoined(told: EventView[]): EventView[] {
  const joined: EventView[] = [];
  for (const event of told) {
    const last = joined.at(-1);
    const alike = last?.kind === event.kind && last.private === event.private;
    if (alike && isPlain(last) && isPlain(event)) {
      joined[joined.length - 1] = { ...event, facts: { count: Number(last.facts.count ?? 1) + 1 } };
    } else {
      joined.push(event);
    }
  }
  return joined;
}
