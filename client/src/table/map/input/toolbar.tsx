import { List, Radar, Ruler, Scan, ZoomIn, ZoomOut } from "lucide-preact";
import { type Icon, IconButton } from "../../../ui/button.tsx";
import { t } from "../../../ui/text.ts";
import type { MapController, Tool } from "../controller.ts";
import { ping, ruler } from "./tools.tsx";

interface ToolProps {
  map: MapController;
  name: string;
  icon: Icon;
  use: Tool;
}

export function ToolButton({ map, name, icon, use }: ToolProps) {
  const active = map.tool.value?.name === name;
  const toggle = () => {
    map.use(active ? undefined : { name, use });
    if (!active) map.focus(".map-viewport");
  };
  return (
    <IconButton icon={icon} label={t(`map.tool.${name}`)} aria-pressed={active} onClick={toggle} />
  );
}

export function Toolbar({ map, seated }: { map: MapController; seated: boolean }) {
  const { listing } = map;
  const zoom = (factor: number) => () => map.camera.zoomBy(factor);
  return (
    <div class="map-bar map-toolbar" role="group" aria-label={t("map.tools")}>
      {seated && <ToolButton map={map} name="ping" icon={Radar} use={ping} />}
      <ToolButton map={map} name="ruler" icon={Ruler} use={ruler} />
      <IconButton
        icon={List}
        label={t("map.list")}
        aria-pressed={listing.value}
        onClick={() => listing.value = !listing.value}
      />
      <IconButton class="map-zoom" icon={ZoomIn} label={t("map.zoom_in")} onClick={zoom(1.4)} />
      <IconButton
        class="map-zoom"
        icon={ZoomOut}
        label={t("map.zoom_out")}
        onClick={zoom(1 / 1.4)}
      />
      <IconButton icon={Scan} label={t("map.fit")} onClick={() => map.camera.fit(true)} />
    </div>
  );
}
