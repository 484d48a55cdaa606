/** Whether a story is being told, and who is in it. */
import { computed } from "@preact/signals";
import type { Scene, Story, View } from "../../net/wire.gen.ts";
import { privateScene } from "../open-scene.ts";
import { view } from "../store.ts";

export type CastMember = Story["cast"][number];

/** A scene's story gives way to its map for a fight, however that fight began. */
export function storyToldIn(scene: Scene, { stage, fight }: View): Story | undefined {
  const fought = scene.id === stage.shown && fight.status === "running";
  return scene.story && !scene.story.fighting && !fought ? scene.story : undefined;
}

export const shownScene = computed(() => view.value.stage.scenes[view.value.stage.shown]);

/** Whether the players have a story before them. Nothing then asks for a fight. */
export const telling = computed(() => !!storyToldIn(shownScene.value, view.value));

/** The same for this viewer, who may be a GM with another scene open. */
export const storyInSight = computed(() => {
  const scene = view.value.stage.scenes[privateScene.value ?? ""] ?? shownScene.value;
  return !!storyToldIn(scene, view.value);
});
