import { fight, me } from "../../../table/store.ts";
import { t } from "../../../ui/text.ts";
import { heroes, slayerState } from "../state.ts";

/** Developing the Scene: nobody waits for anyone. */
export function freePlay() {
  const { phase, stakes, proposals } = slayerState.value;
  if (phase !== "developing" || fight.value.status === "running") return;
  const hero = heroes.value.find(({ id }) => me.value.fighters.includes(id));
  const pending = proposals.some((each) => each.hero === hero?.id && !each.reply);
  const can = hero?.details.void ? "slayer.free.with_void" : "slayer.free.without_void";
  const lines = [
    stakes ? t("slayer.scene_status.stakes", { stakes }) : t("slayer.free.no_stakes"),
    ...hero ? [t(pending ? "slayer.free.pending" : can)] : [],
  ];
  return { title: t("slayer.free.title"), lines };
}
