import { Bot } from "lucide-preact";
import { Button } from "../../ui/button.tsx";
import { CheckField, ChoiceField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import { send } from "../session/requests.ts";
import { sideName } from "../translated-names.ts";
import { control, ownerOf, roster, sides } from "../store.ts";

const PACES = { slow: 3, steady: 1.5, brisk: 0.6, blur: 0.1 };
const TIMERS = [15, 30, 60, 120, 300];

function SideAutopilot({ side }: { side: string }) {
  const free = roster.value.filter((fighter) => fighter.side === side && !ownerOf(fighter.id));
  const on = free.length > 0 && free.every(({ id }) => control.value.autopilot.includes(id));
  return (
    <Button
      icon={Bot}
      aria-pressed={on}
      disabled={free.length === 0}
      onClick={() => send({ kind: "autopilot", side, on: !on })}
    >
      {sideName(side)}
    </Button>
  );
}

export function Pacing() {
  const { timer, pace, unclaimed } = control.value;
  const setClocks = (change: object) => send({ kind: "set_clocks", timer, pace, ...change });
  const timers = TIMERS.map((count) => ({
    value: `${count}`,
    label: t("dock.seconds", { count }),
  }));
  return (
    <div class="stack">
      <CheckField
        label={t("dock.bot_unclaimed")}
        hint={t("pacing.unclaimed")}
        value={unclaimed}
        onChange={(on) => send({ kind: "autopilot", on })}
      />
      <fieldset>
        <legend class="field-label">{t("pacing.sides")}</legend>
        <div class="row">{sides.value.map((side) => <SideAutopilot key={side} side={side} />)}</div>
      </fieldset>
      <ChoiceField
        label={t("pacing.pace")}
        value={`${pace}`}
        choices={Object.entries(PACES).map(([name, seconds]) => ({
          value: `${seconds}`,
          label: t(`pacing.${name}`),
        }))}
        onChange={(value) => setClocks({ pace: Number(value) })}
      />
      <ChoiceField
        label={t("pacing.timer")}
        hint={t("pacing.timer_help")}
        value={`${timer ?? ""}`}
        choices={[{ value: "", label: t("pacing.no_timer") }, ...timers]}
        onChange={(value) => setClocks({ timer: Number(value) || null })}
      />
    </div>
  );
}
