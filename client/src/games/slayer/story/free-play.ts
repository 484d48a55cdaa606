import { fight, me } from "../../../table/store.ts";
import { t } from "../../../ui/text.ts";
import { heroes, slayerState } from "../state.ts";

/** Developing the Scene: nobody waits for anyone. */
export function freePlay() {
  const { phase, stakes } = slayerState.value;
  if (phase !== "developing" || fight.value.status === "running") return;
  const hero = heroes.value.find(({ id }) => me.value.fighters.includes(id));
  const can = hero?.details.void ? "slayer.free.with_void" : "slayer.free.without_void";
  const lines = [
    stakes ? t("slayer.scene_status.stakes", { stakes }) : t("slayer.free.no_stakes"),
    ...hero ? [t(can)] : [],
  ];
  return { title: t("slayer.free.title"), lines };
}

/** A narration stays out of the feed until it is answered, so its author is told that it waits. */
export function pendingNarration() {
  const waits = slayerState.value.proposals
    .some(({ hero, reply }) => !reply && me.value.fighters.includes(hero));
  return waits ? t("slayer.free.pending") : undefined;
}
