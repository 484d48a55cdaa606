/** The broadcast as people with a seat meet it. Each part is fetched when it is first needed. */
import { ChartNoAxesColumn, Radio } from "lucide-preact";
import { noise } from "../table/session/requests.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/loading/lazy.tsx";
import { t } from "../ui/text.ts";
import { loadShow } from "./commentary.ts";

const withShow = async <Module,>(module: Promise<Module>) =>
  (await Promise.all([module, loadShow()]))[0];

const BroadcastDialog = lazy(async () =>
  (await withShow(import("./live/broadcast-dialog.tsx"))).BroadcastDialog
);
const CrowdMeter = lazy(async () => (await withShow(import("./crowd/meter.tsx"))).CrowdMeter, []);
const After = lazy(async () => (await withShow(import("./live/after.tsx"))).AfterTheFight, []);

export function AfterButton() {
  const open = () => openDialog(<After />);
  return <Button small icon={ChartNoAxesColumn} onClick={open}>{t("show.after")}</Button>;
}

export function openBroadcastDialog(): void {
  openDialog(<BroadcastDialog />);
}

export function BroadcastButton() {
  return <IconButton icon={Radio} label={t("broadcast.title")} onClick={openBroadcastDialog} />;
}

/** Drawn over the map. */
export function LazyCrowdMeter() {
  return noise.value ? <CrowdMeter /> : null;
}
