/** The broadcast as people with a seat meet it. Each part is fetched when it is first needed. */
import { Radio } from "lucide-preact";
import { noise } from "../table/line.ts";
import { IconButton } from "../ui/button.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { lazy, loadLazyAssets } from "../ui/lazy.tsx";
import { t } from "../ui/text.ts";
import { loadShow } from "./pundit.ts";

const Booth = lazy(
  async () => (await import("./live/booth.tsx")).Booth,
  () => Promise.all([loadLazyAssets(), loadShow()]),
);
const CrowdMeter = lazy(async () => (await import("./crowd/meter.tsx")).CrowdMeter, loadShow);
export const AfterButton = lazy(
  async () => (await import("./live/after.tsx")).AfterButton,
  loadShow,
);

export function openBooth(): void {
  openDialog(<Booth />);
}

export function BoothButton() {
  return <IconButton icon={Radio} label={t("broadcast.title")} onClick={openBooth} />;
}

/** Drawn over the map. */
export function CrowdOverlay() {
  return noise.value ? <CrowdMeter /> : null;
}
