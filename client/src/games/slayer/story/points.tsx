/** The Overlord hands out Void, Insight and setbacks. */
import { useSignal } from "@preact/signals";
import { send } from "../../../table/session/requests.ts";
import { Button } from "../../../ui/button.tsx";
import { NumberField, SelectField } from "../../../ui/forms/fields.tsx";
import { t } from "../../../ui/text.ts";
import { heroes } from "../state.ts";

export function Points() {
  const chosen = useSignal("");
  const points = useSignal(1);
  const fighter = heroes.value.find(({ id }) => id === chosen.value)?.id;
  const everyone = { value: "", label: t("slayer.board.everyone") };
  return (
    <>
      <SelectField
        label={t("slayer.board.hand_out")}
        hint={t("slayer.board.setback_help")}
        value={fighter ?? ""}
        choices={[everyone, ...heroes.value.map(({ id, name }) => ({ value: id, label: name }))]}
        onChange={(id) => chosen.value = id}
      />
      <NumberField
        label={t("slayer.board.how_many")}
        value={points.value}
        min={1}
        max={99}
        onChange={(value) => points.value = value}
      />
      <div class="row">
        {["void", "insight"].map((what) => (
          <Button
            key={what}
            small
            onClick={() => send({ kind: "award", fighter, [what]: points.value })}
          >
            {t(`slayer.board.give_${what}`)}
          </Button>
        ))}
        <Button
          small
          disabled={!fighter}
          onClick={() => fighter && send({ kind: "grant_setback", fighter })}
        >
          {t("slayer.board.setback")}
        </Button>
      </div>
    </>
  );
}
