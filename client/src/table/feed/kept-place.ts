import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { drawAtOnce } from "../../ui/slices.tsx";

function cardsInSight(list: HTMLElement) {
  const frame = list.getBoundingClientRect();
  return [...list.querySelectorAll(".entry")]
    .map((card) => ({ card, box: card.getBoundingClientRect() }))
    .filter(({ box }) => box.bottom > frame.top && box.top < frame.bottom);
}

/**
 * Holds what is in sight still while this drawing adds or drops cards at either end. It goes by
 * the median, because an action's card moves down when the action goes on.
 */
export function useKeptPlace(list: RefObject<HTMLElement | null>, keep: boolean): void {
  if (keep) drawAtOnce();
  const before = keep && list.current ? cardsInSight(list.current) : [];
  useLayoutEffect(() => {
    const shifts = before.filter(({ card }) => card.isConnected)
      .map(({ card, box }) => card.getBoundingClientRect().bottom - box.bottom)
      .sort((one, other) => one - other);
    const shift = shifts[Math.floor((shifts.length - 1) / 2)];
    if (shift) list.current!.scrollTop += shift;
  });
}
