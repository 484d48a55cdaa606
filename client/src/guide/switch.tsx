import { me, table } from "../table/store.ts";
import { CheckField } from "../ui/forms/fields.tsx";
import { has, t } from "../ui/text.ts";
import { coachAt, coached } from "./progress.ts";

/** Brings the coach back, for anyone who has a fighter. */
export function CoachSwitch() {
  const { id, game } = table.value;
  if (!has("guide.offer") || !me.value.fighters.length) return null;
  return (
    <CheckField
      label={t("guide.option")}
      value={coached.value[game] === id}
      onChange={(on) => coachAt(game, on ? id : null)}
    />
  );
}
