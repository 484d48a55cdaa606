import { computed } from "@preact/signals";
import { privateScene } from "../../../table/open-scene.ts";
import { ownerOf, roster } from "../../../table/store.ts";

/** Whom the GM can make a call about: the party, and those in the open scene. The bench is last. */
export const inScene = computed(() =>
  roster.value
    .filter(({ id, scene, offstage, hidden, benched }) =>
      ownerOf(id) || (!(hidden && benched) && (!offstage || scene === privateScene.value))
    )
    .sort((one, other) => Number(one.benched) - Number(other.benched))
);
