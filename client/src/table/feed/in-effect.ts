import type { EventView } from "../../net/wire.gen.ts";

export const STRIKING = /^table\.(undone|redone|replaced|retracted)$/;

/**
 * The events that still stand, after undo, redo, pins and take-backs have struck others.
 * It reads from newest to oldest, because a striking event that is itself struck has no effect.
 */
export function inEffect(events: EventView[]): EventView[] {
  const struckSteps = new Map<unknown, boolean>();
  const keptOfAction = new Map<unknown, number>();
  const stands = ({ kind, facts, step, action, index = 0 }: EventView) => {
    const kept = (of: unknown) => keptOfAction.get(of) ?? Infinity;
    if (struckSteps.get(step) || index >= kept(action)) return false;
    if (kind === "table.retracted") {
      keptOfAction.set(facts.action, Math.min(kept(facts.action), facts.keep as number));
    } else if (STRIKING.test(kind) && !struckSteps.has(facts.step)) {
      struckSteps.set(facts.step, kind !== "table.redone");
    }
    return true;
  };
  return events.toReversed().filter(stands).reverse();
}
