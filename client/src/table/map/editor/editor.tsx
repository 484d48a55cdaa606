/** The GM's controls over the map, while they edit, select, or have a private scene open. */
import { Eye, Undo2, UserPlus } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import type { Scene, View } from "../../../net/wire.gen.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { openDialog } from "../../../ui/dialog.tsx";
import { t } from "../../../ui/text.ts";
import { AddFighters } from "../../fighters/add.tsx";
import type { MapController } from "../controller.ts";
import { sceneName } from "../names.ts";
import { editTool, shortcut } from "./selecting.tsx";
import { SelectionBar } from "./selection.tsx";

export { importMap } from "./importing.tsx";
export { Palette } from "./palette.tsx";
export { SceneSettings } from "./scene-settings.tsx";
export { Scenes } from "./scenes.tsx";

export function EditorFooter({ map, view }: { map: MapController; view: View }) {
  const { scene, selected } = map;
  const { shown } = view.stage;
  const idle = map.editing.value && !map.tool.value && !selected.length;
  useLayoutEffect(() => {
    const root = map.root.current!;
    const listener = (event: KeyboardEvent) => shortcut(map, event);
    map.editTool = editTool;
    root.addEventListener("keydown", listener);
    return () => root.removeEventListener("keydown", listener);
  }, []);
  return (
    <>
      {idle && <p class="map-hint">{t("map.hint.move")}</p>}
      {selected.length > 0 && <SelectionBar map={map} pieces={selected} />}
      {scene.id !== shown && <PrivateBar map={map} scene={scene} shown={shown} />}
    </>
  );
}

function PrivateBar({ map, scene, shown }: { map: MapController; scene: Scene; shown: string }) {
  const show = () => map.send({ kind: "show_scene", scene: scene.id });
  return (
    <div class="map-bar map-private">
      <span role="status">{t("map.scenes.private", { name: sceneName(scene) })}</span>
      <Button small icon={UserPlus} onClick={() => openDialog(<AddFighters />)}>
        <span class="roomy-text">{t("map.scenes.add_fighters")}</span>
      </Button>
      <Button small tone="primary" icon={Eye} onClick={show}>{t("map.scenes.show")}</Button>
      <IconButton icon={Undo2} label={t("map.scenes.back")} onClick={() => map.open(shown)} />
    </div>
  );
}
