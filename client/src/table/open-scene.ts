/** The scene that this GM has open: the shown one, unless they have opened another in private. */
import { computed, effect } from "@preact/signals";
import { storedInTab } from "../ui/saved/stored.ts";
import { shown } from "./store.ts";

const opened = storedInTab<string | undefined>("scene", undefined);

/** The open scene's id, if the players are not shown it. Fighters added meanwhile belong to it. */
export const privateScene = computed(() => {
  const [id, stage] = [opened.value, shown.value?.stage];
  return id && stage?.scenes[id] && id !== stage.shown ? id : undefined;
});

export function openScene(id: string): void {
  opened.value = id;
}

// Once the players are shown it, the GM follows them again.
effect(() => {
  if (opened.value === shown.value?.stage.shown) opened.value = undefined;
});
