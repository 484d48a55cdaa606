/** Whom a line may be said as. */
import { computed, useComputed } from "@preact/signals";
import { Portrait } from "../fighters/portrait.tsx";
import { fighters, plays, roster, shown } from "../store.ts";

export interface Voice {
  id?: string;
  /** As the server has it, untranslated. */
  name: string;
}

/** A player's own fighters, or for a GM everyone in the scene. */
export const voices = computed<Required<Voice>[]>(() =>
  roster.value.filter((each) => plays(each) && !each.hidden && !each.offstage)
    .map(({ id }) => ({ id, name: shown.value!.fighters[id].name }))
);

/** A face under another name is left out: it would tell who has put on or taken off a disguise. */
export function Face({ id = "", name }: Voice) {
  const fighter =
    useComputed(() => shown.value?.fighters[id]?.name === name ? fighters.value[id] : undefined)
      .value;
  return fighter
    ? <Portrait fighter={{ ...fighter, fallen: false }} />
    : <span class="portrait initial" aria-hidden="true" data-initial={[...name][0]} />;
}
