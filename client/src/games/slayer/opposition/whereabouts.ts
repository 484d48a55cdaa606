/** Where a foe is, as seen from the scene that the Overlord has open, and moving it from there. */
import { send } from "../../../table/session/requests.ts";
import { privateScene } from "../../../table/open-scene.ts";
import type { Warrior } from "../state.ts";

export const WHEREABOUTS = ["in_scene", "lurking", "elsewhere", "roster"] as const;

export function whereabouts(foe: Warrior): typeof WHEREABOUTS[number] {
  if (foe.benched) return "roster";
  if (privateScene.value ? foe.scene !== privateScene.value : foe.offstage) return "elsewhere";
  return foe.hidden ? "lurking" : "in_scene";
}

export function reveal(foes: Warrior[]) {
  return send({ kind: "set_fighters", fighters: foes.map(({ id }) => id), hidden: false });
}

export function bringOn({ id }: Warrior, hidden: boolean) {
  const scene = privateScene.value ?? null;
  return send({ kind: "set_fighters", fighters: [id], hidden, benched: false, scene });
}
