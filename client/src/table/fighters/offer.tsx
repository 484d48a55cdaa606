/** What the GM adds is the GM's, unless it is offered to the players. */
import { useSignal } from "@preact/signals";
import { bound, CheckField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import { privateScene } from "../open-scene.ts";
import { isGm } from "../store.ts";

export function OfferField(props: { value: boolean; onChange: (offered: boolean) => unknown }) {
  return <CheckField label={t("manage.offered")} hint={t("term.fighter.offered")} {...props} />;
}

/** For a form that makes a fighter: the GM's tick, and the fields that its intent should add. */
export function useArriving() {
  const offered = useSignal(false);
  const tick = <OfferField {...bound(offered)} />;
  return isGm.value
    ? { tick, terms: { offered: offered.value, scene: privateScene.value } }
    : { tick: null, terms: {} };
}
