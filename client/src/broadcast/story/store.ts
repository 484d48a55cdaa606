/** The story of the fight on screen. The live show and a replay each keep `told` in their way. */
import { computed, signal } from "@preact/signals";
import type { EventView, View } from "../../net/wire.gen.ts";
import { inEffect } from "../../table/feed/in-effect.ts";
import { isPresent } from "../../table/fighters/present.ts";
import { fight, fighters, played, roster, sides } from "../../table/store.ts";
import { commentator } from "../commentary.ts";
import { type Contender, type Moment, Story } from "./story.ts";

/** This fight's public events so far, struck ones included. */
export const fightEvents = signal<EventView[]>([]);

const freeForAll = computed(() => fight.value.free_for_all);
const result = computed(() => fight.value.result);

/** Once a fight is over its contenders are the result's, whoever comes on stage afterwards. */
export const story = computed(() => {
  const entrants = result.value?.entrants;
  const contenders = entrants
    ? Object.fromEntries(entrants.map((one) => [one.id, one]))
    : fighters.value;
  const named = entrants ? [...new Set(entrants.map(({ side }) => side))] : sides.value;
  return new Story(
    inEffect(played(fightEvents.value)),
    contenders,
    commentator.value,
    named,
    freeForAll.value,
  );
});

/** Those who fought, or are fighting, in table order. */
export function entrantsOf({ fight, fighters }: View, story: Story): readonly Contender[] {
  return fight.result?.entrants ?? Object.values(fighters)
    .filter((each) => isPresent(each) && story.takesPart(each.id))
    .sort((one, other) => one.rank - other.rank);
}

/** Those on stage who take part in it, by side. */
export const teams = computed(() => {
  const entrants = roster.value.filter((each) => isPresent(each) && story.value.takesPart(each.id));
  return [...Map.groupBy(entrants, ({ side }) => side).values()];
});

/** The feed and the story may each have their own copy of an event. */
export function momentsAmong(events: EventView[]): Moment[] {
  return story.value.moments.filter(({ event }) =>
    events.some(({ seq, action, index }) =>
      seq === event.seq && action === event.action && index === event.index
    )
  );
}
