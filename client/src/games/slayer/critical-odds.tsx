import { percent, t } from "../../ui/text.ts";
import { slayerState } from "./state.ts";

/** Only a critical marks a blow, so its chance stands beside the chance to hit. */
export function Outlook({ rung }: { rung: number }) {
  const chance = percent(slayerState.value.critical_odds[rung] / 100);
  return (
    <>
      <b class="sl-outlook">{t("slayer.crit", { chance })}</b>
      {" "}
    </>
  );
}
