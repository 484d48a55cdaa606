/** A lunge and a jolt, for each new event in which someone goes for a target. */
import { useEffect, useRef } from "preact/hooks";
import type { EventView } from "../../../net/wire.gen.ts";
import type { MapController } from "../controller.ts";
import { anchor, distance, minus } from "../geometry.ts";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function useLunges(map: MapController, root: { current: Element | null }): void {
  const { events = [] } = map.props;
  const latest = events.at(-1)?.seq ?? 0;
  const played = useRef(latest);
  useEffect(() => {
    const fresh = events.filter(({ seq }) => seq > played.current).slice(-12);
    const blows = new Set<string>();
    played.current = latest;
    for (const event of stillness.matches ? [] : fresh) {
      const [who, target] = [named(event, "who"), named(event, "target")];
      const blow = `${who} ${target}`;
      if (!who || !target || blows.has(blow)) continue;
      blows.add(blow);
      lunge(map, root.current!, who, target);
    }
  }, [latest]);
}

function named({ facts }: EventView, role: string): string | undefined {
  return (facts[role] as { id?: string } | null | undefined)?.id;
}

function lunge(map: MapController, root: Element, who: string, target: string): void {
  const { tokens } = map;
  const [from, to] = [who, target].map((id) => tokens.find(({ fighter }) => fighter === id));
  const gap = from && to && distance(anchor(from), anchor(to));
  if (!gap) return;
  const [x, y] = minus(anchor(to), anchor(from)).map((feet) => feet / gap);
  for (const [{ id }, feet, delay] of [[from, 1.3, 200], [to, 0.5, 330]] as const) {
    const thrust = { transform: `translate(${x * feet}px, ${y * feet}px)`, offset: 0.4 };
    const body = root.querySelector(`[data-piece="${id}"] .map-body`);
    body?.animate([thrust], { duration: 360, delay, easing: "ease-in-out" });
  }
}
