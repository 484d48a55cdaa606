/** The GM's way into the editor, which is fetched only when it is first needed. */
import { Clapperboard, Hammer, NotebookPen } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { Button, IconButton } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { lazy, loadLazyAssets } from "../../ui/lazy.tsx";
import { t } from "../../ui/text.ts";
import { privateScene } from "../open-scene.ts";
import type { Board, MapProps } from "./board.ts";

const editor = () => import("./editor/editor.tsx");
const Palette = lazy(async () => (await editor()).Palette);
const Footing = lazy(async () => (await editor()).Footing);
const Scenes = lazy(async () => (await editor()).Scenes);
const SceneSettings = lazy(async () => (await editor()).SceneSettings);

export function Desk({ board, view }: MapProps & { board: Board }) {
  const { scene } = board;
  const editing = board.editing.value;
  useLayoutEffect(() => void (board.watched.value = view), [view]);
  useLayoutEffect(() => () => board.edit(false), []);
  return (
    <div class="map-desk">
      <div class="map-bar">
        <Button
          tone="quiet"
          small
          icon={Clapperboard}
          onClick={() => openDialog(<Scenes board={board} />)}
        >
          {t("map.scenes.title")}
        </Button>
        {(editing || !scene.mapless) && (
          <Button
            tone="quiet"
            small
            icon={Hammer}
            aria-pressed={editing}
            onClick={() => board.edit(!editing)}
          >
            {t("map.edit.title")}
          </Button>
        )}
        <IconButton
          icon={NotebookPen}
          label={t("map.scenes.settings")}
          onClick={() => openDialog(<SceneSettings board={board} id={scene.id} />)}
        />
      </div>
      {editing && !scene.mapless && <Palette board={board} scene={scene} />}
    </div>
  );
}

export function DeskFooting({ board, view }: MapProps & { board: Board }) {
  const { editing, selection } = board;
  const busy = editing.value || selection.value.length > 0 || privateScene.value;
  return busy ? <Footing board={board} view={view} /> : null;
}

/** The handlers that let a GM drop map files on an element. */
export function dropTarget(board: Board) {
  return {
    onDragOver(event: DragEvent): void {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    },
    async onDrop(event: DragEvent): Promise<void> {
      event.preventDefault();
      const files = [...event.dataTransfer!.files];
      const [{ importMap }] = await Promise.all([editor(), loadLazyAssets()]);
      for (const file of files) await importMap(board, file);
    },
  };
}
