/** One order for any of a side's fighters. The same ticks make and break squads. */
import { Flag, FlagOff, Group, Ungroup } from "lucide-preact";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ChecksField } from "../../ui/forms/checks-field.tsx";
import { useDialogDraft } from "../../ui/forms/draft.ts";
import { boundTo, ChoiceField } from "../../ui/forms/fields.tsx";
import { list, t } from "../../ui/text.ts";
import { shortName } from "../fighters/copies.ts";
import { Portrait } from "../fighters/portrait.tsx";
import { isPresent } from "../fighters/present.ts";
import type { Fighter } from "../game.ts";
import { sendAndClose, useQuery } from "../session/requests.ts";
import { fight, fighters, roster } from "../store.ts";
import { type Task, TASK_ICONS } from "./icons.ts";
import { isOut, orders, squadOf, takesOrders } from "./state.ts";

const UNAIMED: Task[] = ["spread", "flee"];

function together(one: Fighter, other: Fighter): boolean {
  return one.offstage ? [null, one.scene].includes(other.scene) : !other.offstage;
}

function targetsFor(task: Task, chosen: Fighter[]): Fighter[] {
  const [first] = chosen;
  if (!first || UNAIMED.includes(task)) return [];
  const alone = fight.value.status === "running" && fight.value.free_for_all;
  return roster.value.filter((each) =>
    !chosen.includes(each) && !isOut(each) && together(first, each) &&
    (isPresent(each) || !chosen.some(isPresent)) &&
    (alone || each.side !== first.side) !== (task === "guard")
  );
}

function Regroup({ ids }: { ids: string[] }) {
  const squad = squadOf(ids[0])?.filter((id) => takesOrders(fighters.value[id]));
  const whole = squad?.length === ids.length && ids.every((id) => squad.includes(id));
  const act = (kind: "form_squad" | "leave_squad" | "cancel_order") => () =>
    sendAndClose({ kind, fighters: ids });
  return (
    <div class="toolbox">
      {ids.length > 1 && !whole && (
        <Button small icon={Group} onClick={act("form_squad")}>{t("orders.form")}</Button>
      )}
      {ids.some(squadOf) && (
        <Button small icon={Ungroup} onClick={act("leave_squad")}>
          {t(whole ? "orders.disband" : "orders.leave")}
        </Button>
      )}
      {ids.some((id) => orders.value[id]) && (
        <Button small icon={FlagOff} onClick={act("cancel_order")}>{t("orders.cancel")}</Button>
      )}
    </div>
  );
}

export function OrderDialog({ ids }: { ids: string[] }) {
  const standing = orders.value[ids[0]];
  const [draft, set] = useDialogDraft({
    ticked: ids,
    task: standing?.task ?? "attack",
    target: standing?.target ?? "",
  }, `order/${ids}`);
  const asked = ids.flatMap((id) => fighters.value[id] ?? []);
  const offered = roster.value.filter((each) =>
    takesOrders(each) && asked.some((one) => one.side === each.side && together(one, each)) &&
    each.offstage === asked[0].offstage
  );
  const chosen = offered.filter(({ id }) => draft.ticked.includes(id));
  const everyone = offered.length ? offered.map(({ id }) => id) : ids;
  const able = useQuery({ kind: "order_tasks", fighters: everyone })?.able;
  const unable = (task: Task) => chosen.filter(({ id }) => able?.[task]?.includes(id) === false);

  const { task } = draft;
  const [left, targets] = [unable(task), targetsFor(task, chosen)];
  const going = chosen.filter((each) => !left.includes(each)).map(({ id }) => id);
  const picked = targets.find(({ id }) => id === draft.target);
  const target = (picked ?? (task === "guard" ? targets[0] : undefined))?.id;
  const ready = going.length > 0 && (task !== "guard" || target);
  const give = () => sendAndClose({ kind: "order", fighters: going, task, target: target ?? null });
  return (
    <Dialog
      title={t("orders.title")}
      footer={
        <Button tone="primary" icon={Flag} disabled={!ready} onClick={give}>
          {t("orders.give", { count: going.length })}
        </Button>
      }
    >
      <ChecksField
        chips
        label={t("orders.who")}
        choices={offered.map((each) => ({
          value: each.id,
          label: shortName(each),
          title: each.name,
        }))}
        {...boundTo(draft, "ticked", set)}
      />
      <ChoiceField
        label={t("orders.task")}
        value={task}
        choices={Object.entries(TASK_ICONS).map(([value, Icon]) => ({
          value: value as Task,
          label: t(`order.${value}`),
          art: <Icon aria-hidden="true" />,
          disabled: chosen.length > 0 && unable(value as Task).length === chosen.length,
        }))}
        onChange={(task) => set({ task })}
      />
      <p class="muted">{t(`orders.help.${task}`)}</p>
      {left.length > 0 && (
        <p class="notice">{t("orders.unable", { names: list(left.map(shortName)) })}</p>
      )}
      {task === "guard" && !target && <p class="notice">{t("orders.nobody_to_guard")}</p>}
      {targets.length > 0 && (
        <div class="order-target">
          <ChoiceField
            label={t("orders.target")}
            value={target ?? ""}
            choices={[
              ...task === "guard" ? [] : [{ value: "", label: t("orders.anyone") }],
              ...targets.map((each) => ({
                value: each.id,
                label: each.name,
                art: <Portrait fighter={each} />,
              })),
            ]}
            onChange={(target) => set({ target })}
          />
        </div>
      )}
      {chosen.length > 0 && <Regroup ids={chosen.map(({ id }) => id)} />}
    </Dialog>
  );
}
