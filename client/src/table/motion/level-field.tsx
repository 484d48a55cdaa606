import { ChoiceField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import { chosenLevel, LEVELS, motionLevel } from "./level.ts";

export function MotionField() {
  return (
    <ChoiceField
      label={t("motion.level")}
      hint={t("motion.level.help")}
      value={motionLevel.value}
      choices={LEVELS.map((value) => ({ value, label: t(`motion.level.${value}`) }))}
      onChange={(value) => chosenLevel.value = value}
    />
  );
}
