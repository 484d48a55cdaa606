/** Each viewer's own settings. */
import { Dumbbell } from "lucide-preact";
import { CoachSwitch } from "../../guide/switch.tsx";
import { MotionField } from "../motion/level-field.tsx";
import { Appearance } from "../../ui/saved/appearance.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { bound, CheckField, ChoiceField } from "../../ui/forms/fields.tsx";
import { shortcuts, sound } from "../../ui/saved/preferences.ts";
import { Tabs } from "../../ui/tabs.tsx";
import { t } from "../../ui/text.ts";
import { chime } from "../sound/entries.tsx";
import { VolumeFields } from "../sound/volume-fields.tsx";
import { mayPractise, openPractice } from "./header.tsx";
import { help } from "../labels.ts";
import { send } from "../session/requests.ts";
import { Rename } from "./rename.tsx";
import { isGm, isSeated, me, seats, table } from "../store.ts";

const KEYS = {
  pick: "1–9",
  go: "Enter",
  back: "Esc",
  dock: "M",
  auto: "P",
  take_back: "B",
  narrate: "N",
  chat: "C",
  journal: "J",
  options: "?",
};
const GM_KEYS = { undo: "U", redo: "R", tools: "G" };

function Habit({ subject, values }: { subject: string; values: string[] }) {
  const code = `${table.value.game}.habit.${subject}`;
  return (
    <ChoiceField
      label={t(code)}
      hint={help({ code })}
      value={me.value.habits[subject] ?? values[0]}
      choices={values.map((value) => ({ value, label: t(`${code}.${value}`) }))}
      onChange={(value) => send({ kind: "set_habit", subject, value })}
    />
  );
}

function Habits() {
  return (
    <div class="stack">
      <p class="muted">{t(isGm.value ? "options.habits_gm" : "options.habits")}</p>
      {Object.entries(table.value.habits).map(([subject, values]) => (
        <Habit key={subject} subject={subject} values={values} />
      ))}
    </div>
  );
}

function Comfort() {
  const seat = seats.value[me.value.seat ?? ""];
  const rename = (name: string) => send({ kind: "rename_seat", name });
  return (
    <div class="stack">
      {seat && <Rename label={t("join.name")} name={seat.name} onRename={rename} />}
      <Appearance />
      <MotionField />
      <VolumeFields />
      <CoachSwitch />
      {seat && (
        <CheckField
          label={t("options.sound")}
          value={sound.value}
          onChange={(on) => (sound.value = on) && chime()}
        />
      )}
      {isGm.value && mayPractise() && (
        <Button icon={Dumbbell} onClick={openPractice}>{t("practice.open")}</Button>
      )}
    </div>
  );
}

function Keyboard() {
  const keys = Object.entries({ ...KEYS, ...isGm.value && GM_KEYS });
  return (
    <div class="stack">
      <CheckField label={t("options.shortcuts")} {...bound(shortcuts)} />
      <ul class="keys">
        {keys.map(([name, key]) => (
          <li key={name}>
            <kbd>{key}</kbd> {t(`key.${name}`)}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function OptionsDialog() {
  const tabs = [
    { id: "habits", label: t("dock.habits"), content: <Habits /> },
    { id: "comfort", label: t("options.comfort"), content: <Comfort /> },
    { id: "keyboard", label: t("options.keyboard"), content: <Keyboard /> },
  ];
  return (
    <Dialog title={t("table.options")}>
      {isSeated.value ? <Tabs label={t("table.options")} tabs={tabs} /> : <Comfort />}
    </Dialog>
  );
}
