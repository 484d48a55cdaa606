/** Whom a line may be said as. */
import { computed, useComputed } from "@preact/signals";
import { Portrait } from "../fighters/portrait.tsx";
import { fighters, isGm, plays, roster, shown } from "../store.ts";
import { CastPortrait } from "../story/portrait.tsx";
import { shownScene } from "../story/state.ts";

export interface Voice {
  id?: string;
  /** As the server has it, untranslated. */
  name: string;
}

const cast = computed(() => shownScene.value.story?.cast.filter(({ hidden }) => !hidden) ?? []);

/** A player's own fighters, or for a GM everyone in the scene. */
export const voices = computed<Required<Voice>[]>(() =>
  roster.value.filter((each) => plays(each) && !each.hidden && !each.offstage)
    .map(({ id }) => ({ id, name: shown.value!.fighters[id].name })).concat(
      isGm.value ? cast.value.filter(({ fighter }) => !fighters.value[fighter ?? ""]) : [],
    )
);

/** A face under another name is left out: it would tell who has put on or taken off a disguise. */
export function Face({ id = "", name }: Voice) {
  const fighter =
    useComputed(() => shown.value?.fighters[id]?.name === name ? fighters.value[id] : undefined)
      .value;
  const member = cast.value.find((each) => each.id === id && each.name === name);
  if (member) return <CastPortrait {...member} />;
  return fighter
    ? <Portrait fighter={{ ...fighter, fallen: false }} />
    : <span class="portrait initial" aria-hidden="true" data-initial={[...name][0]} />;
}
