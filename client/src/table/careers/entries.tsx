/** What of careers is on screen in a fight. The rest loads on demand. */
import { Pencil, Trophy } from "lucide-preact";
import type { Billing } from "../../net/wire.gen.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/loading/lazy.tsx";
import { t } from "../../ui/text.ts";
import type { Tool } from "../game.ts";
import { facesNewFoes } from "../outcome.ts";
import { connection } from "../session/requests.ts";
import { fight, isGm } from "../store.ts";
import { telling } from "../story/state.ts";
import { Belt } from "./belt.tsx";
import { atStake, belts, nextBilling, wornBy } from "./state.ts";

const PARTS = ["careers"];
const Records = lazy(async () => (await import("./records-dialog.tsx")).RecordsDialog, PARTS);
const Record = lazy(async () => (await import("./record.tsx")).FighterRecordDialog, PARTS);
const Bill = lazy(async () => (await import("./billing-dialog.tsx")).CurrentBillingDialog, PARTS);

export function RecordsButton({ worded }: { worded?: boolean }) {
  const [label, open] = [t("records.title"), () => openDialog(<Records />)];
  return worded
    ? <Button icon={Trophy} onClick={open}>{label}</Button>
    : <IconButton icon={Trophy} label={label} onClick={open} />;
}

/** A replay has no table to ask. */
export function RecordButton({ id }: { id: string }) {
  if (!connection.value) return null;
  const open = () => openDialog(<Record id={id} />);
  return <Button icon={Trophy} onClick={open}>{t("records.one")}</Button>;
}

/** For the fight that is running, or else the next. */
export const billingTool: Tool = { label: "billing.tool", icon: Pencil, Dialog: Bill };

/** In a fight the dock has no room for it. */
export function BillingButton() {
  if (fight.value.status === "running") return null;
  const [label, open] = [t("billing.tool"), () => openDialog(<Bill />)];
  return <IconButton small tone="plain" class="roomy" icon={Pencil} label={label} onClick={open} />;
}

export function WornBelts({ id }: { id: string }) {
  return (
    <>
      {wornBy(id, belts.value).map(({ id, name, look }) => (
        <span key={id} class="chip worn-belt">
          <Belt look={look} /> <bdi>{name}</bdi>
        </span>
      ))}
    </>
  );
}

function Line({ billing, lead }: { billing: Billing; lead?: string }) {
  const staked = atStake(billing, belts.value);
  const stakes = [...staked.map(({ name }) => name), billing.stakes].filter(Boolean).join(" · ");
  return (
    <p class="billing" title={stakes}>
      {lead && <span>{lead}</span>}
      {billing.name && <bdi class="display">{billing.name}</bdi>}
      {staked[0] && <Belt look={staked[0].look} />}
      <bdi>{stakes}</bdi>
    </p>
  );
}

/** Above the tracker. */
export function BillingLine() {
  const { status, billing } = fight.value;
  const next = isGm.value && status !== "running" && nextBilling.value;
  if (next) return <Line billing={next} lead={t("billing.coming")} />;
  const current = status === "running" || (status === "over" && !facesNewFoes());
  return billing && current && !telling.value ? <Line billing={billing} /> : null;
}
