/** The GM's way into the editor, which is fetched only when it is first needed. */
import { Clapperboard, Hammer, NotebookPen } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { Button, IconButton } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/loading/lazy.tsx";
import { loadPart } from "../../ui/loading/parts.ts";
import { t } from "../../ui/text.ts";
import { privateScene } from "../open-scene.ts";
import { StoryButtons } from "../story/entries.tsx";
import { storyToldIn } from "../story/state.ts";
import type { MapController, MapProps } from "./controller.ts";

const editor = () => import("./editor/editor.tsx");
const Palette = lazy(async () => (await editor()).Palette);
const EditorFooter = lazy(async () => (await editor()).EditorFooter);
const Scenes = lazy(async () => (await editor()).Scenes);
const SceneSettings = lazy(async () => (await editor()).SceneSettings);

export function GmBar({ map, view }: MapProps & { map: MapController }) {
  const { scene } = map;
  const editing = map.editing.value;
  useLayoutEffect(() => void (map.watched.value = view), [view]);
  const told = !!storyToldIn(scene, view);
  useLayoutEffect(() => void (told && map.edit(false)), [told]);
  useLayoutEffect(() => () => map.edit(false), []);
  return (
    <div class="map-desk">
      <div class="map-bar">
        <Button
          tone="quiet"
          small
          icon={Clapperboard}
          onClick={() => openDialog(<Scenes map={map} />)}
        >
          {t("map.scenes.title")}
        </Button>
        {scene.story && <StoryButtons scene={scene} told={told} />}
        {!told && (editing || !scene.mapless) && (
          <Button
            tone="quiet"
            small
            icon={Hammer}
            aria-pressed={editing}
            onClick={() => map.edit(!editing)}
          >
            {t("map.edit.title")}
          </Button>
        )}
        <IconButton
          icon={NotebookPen}
          label={t("map.scenes.settings")}
          onClick={() => openDialog(<SceneSettings map={map} id={scene.id} />)}
        />
      </div>
      {editing && !scene.mapless && <Palette map={map} scene={scene} />}
    </div>
  );
}

export function GmSelectionBar({ map, view }: MapProps & { map: MapController }) {
  const { editing, selection } = map;
  const busy = editing.value || selection.value.length > 0 || privateScene.value;
  return busy ? <EditorFooter map={map} view={view} /> : null;
}

/** The handlers that let a GM drop map files on an element. */
export function dropTarget(map: MapController) {
  return {
    onDragOver(event: DragEvent): void {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    },
    async onDrop(event: DragEvent): Promise<void> {
      event.preventDefault();
      const files = [...event.dataTransfer!.files];
      const [{ importMap }] = await Promise.all([editor(), loadPart("lazy")]);
      for (const file of files) await importMap(map, file);
    },
  };
}
