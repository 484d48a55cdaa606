import type { View } from "../../net/wire.gen.ts";
import { sceneName } from "./names.ts";

/** For a field: no scene, under this label, and then each in its order. */
export function sceneChoices({ scenes }: View["stage"], none: string) {
  const ranked = Object.values(scenes).sort((one, other) => one.rank - other.rank);
  const named = ranked.map((scene) => ({ value: scene.id, label: sceneName(scene) }));
  return [{ value: "", label: none }, ...named];
}
