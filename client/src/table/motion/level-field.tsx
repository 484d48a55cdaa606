import { ChoiceField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import { chosenLevel, motionLevel } from "./level.ts";

const LEVELS = ["full", "brief", "off"] as const;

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
