/** The GM's controls over the map, while they edit, select, or have a private scene open. */
import { Eye, Undo2, UserPlus } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import type { Scene, View } from "../../../net/wire.gen.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { openDialog } from "../../../ui/dialog.tsx";
import { t } from "../../../ui/text.ts";
import { AddFighters } from "../../fighters/add.tsx";
import type { Board } from "../board.ts";
import { sceneName } from "../names.ts";
import { editingHand, shortcut } from "./selecting.tsx";
import { SelectionBar } from "./selection.tsx";

export { importMap } from "./importing.tsx";
export { Palette } from "./palette.tsx";
export { SceneSettings } from "./scene-settings.tsx";
export { Scenes } from "./scenes.tsx";

export function Footing({ board, view }: { board: Board; view: View }) {
  const { scene, selected } = board;
  const { shown } = view.stage;
  const idle = board.editing.value && !board.tool.value && !selected.length;
  useLayoutEffect(() => {
    const root = board.root.current!;
    const listener = (event: KeyboardEvent) => shortcut(board, event);
    board.editingHand = editingHand;
    root.addEventListener("keydown", listener);
    return () => root.removeEventListener("keydown", listener);
  }, []);
  return (
    <>
      {idle && <p class="map-hint">{t("map.hint.move")}</p>}
      {selected.length > 0 && <SelectionBar board={board} pieces={selected} />}
      {scene.id !== shown && <PrivateBar board={board} scene={scene} shown={shown} />}
    </>
  );
}

function PrivateBar({ board, scene, shown }: { board: Board; scene: Scene; shown: string }) {
  const show = () => board.send({ kind: "show_scene", scene: scene.id });
  return (
    <div class="map-bar map-private">
      <span role="status">{t("map.scenes.private", { name: sceneName(scene) })}</span>
      <Button small icon={UserPlus} onClick={() => openDialog(<AddFighters />)}>
        <span class="roomy-text">{t("map.scenes.add_fighters")}</span>
      </Button>
      <Button small tone="primary" icon={Eye} onClick={show}>{t("map.scenes.show")}</Button>
      <IconButton icon={Undo2} label={t("map.scenes.back")} onClick={() => board.open(shown)} />
    </div>
  );
}
