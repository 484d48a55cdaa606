/** The table's scenes, and the ways to start a new one. */
import {
  Copy,
  Eye,
  Grid3x3,
  ImageUp,
  MessagesSquare,
  SlidersHorizontal,
  Trash2,
} from "lucide-preact";
import { newId } from "../../../net/new-id.ts";
import type { AddScene } from "../../../net/requests.gen.ts";
import type { Scene } from "../../../net/wire.gen.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { closeDialog, confirmThen, Dialog, openDialog } from "../../../ui/dialog.tsx";
import { FileButton } from "../../../ui/forms/files.tsx";
import { t } from "../../../ui/text.ts";
import { Backdrop } from "../../story/backdrop.tsx";
import { NewStories } from "../../story/entries.tsx";
import type { MapController } from "../controller.ts";
import { Floor } from "../pieces/floor.tsx";
import { sceneName } from "../names.ts";
import { inLayers, Shape } from "../pieces/scenery.tsx";
import { importMap, PictureRoom } from "./importing.tsx";
import { ReadyStages } from "./ready-stages.tsx";
import { SceneSettings } from "./scene-settings.tsx";

const THUMBNAIL_PIECES = 150;

async function add(map: MapController, fields: Omit<AddScene, "kind">): Promise<void> {
  const id = newId();
  closeDialog();
  if (await map.send({ kind: "add_scene", id, ...fields })) map.open(id);
}

export function Scenes({ map }: { map: MapController }) {
  const scenes = Object.values(map.watched.value.stage.scenes).sort((a, b) => a.rank - b.rank);
  const pick = (file: File) => {
    closeDialog();
    importMap(map, file);
  };
  return (
    <Dialog title={t("map.scenes.title")} wide>
      <ul class="grid map-scenes">
        {scenes.map((scene) => <SceneCard key={scene.id} map={map} scene={scene} />)}
      </ul>
      <h3>{t("map.scenes.new")}</h3>
      <ReadyStages onPick={(ready) => add(map, { ready })} />
      <div class="row">
        <FileButton icon={ImageUp} onPick={pick}>{t("map.scenes.import")}</FileButton>
        <Button icon={Grid3x3} onClick={() => add(map, {})}>{t("map.scenes.bare")}</Button>
        <Button icon={MessagesSquare} onClick={() => add(map, { mapless: true })}>
          {t("map.scenes.mapless")}
        </Button>
      </div>
      <p class="muted">{t("map.scenes.import_hint")}</p>
      <NewStories add={(fields) => add(map, fields)} />
      <PictureRoom map={map} scenes={scenes.length} />
    </Dialog>
  );
}

function SceneCard({ map, scene }: { map: MapController; scene: Scene }) {
  const { stage, fighters } = map.watched.value;
  const [name, shown] = [sceneName(scene), scene.id === stage.shown];
  const pieces = Object.values(stage.pieces).filter((piece) => piece.scene === scene.id);
  const count = Object.values(fighters).filter((fighter) => fighter.scene === scene.id).length;
  const send = (kind: `${"show" | "duplicate" | "remove"}_scene`) => () =>
    map.send({ kind, scene: scene.id });
  const open = () => [closeDialog(), map.open(scene.id)];
  const remove = () =>
    count
      ? confirmThen(
        t("map.scenes.delete_warning", { count }),
        t("map.edit.delete"),
        send("remove_scene"),
      )
      : send("remove_scene")();
  return (
    <li aria-label={name}>
      <button type="button" class="map-poster" title={t("map.scenes.open")} onClick={open}>
        {scene.story
          ? <Backdrop {...scene.story} />
          : (
            <svg viewBox={`0 0 ${scene.width} ${scene.depth}`} font-size={0} aria-hidden="true">
              {!scene.mapless && <Floor map={map} scene={{ ...scene, grid: false }} />}
              {!scene.mapless &&
                inLayers(pieces).slice(0, THUMBNAIL_PIECES).map((piece) => (
                  <g key={piece.id} class={`map-${piece.kind}`}>
                    <Shape piece={piece} backdrop={scene.backdrop} />
                  </g>
                ))}
            </svg>
          )}
        <span class="display">{name}</span>
      </button>
      <div class="map-scene-actions">
        {shown
          ? <span class="chip good">{t("map.scenes.shown")}</span>
          : (
            <Button small icon={Eye} onClick={() => [send("show_scene")(), open()]}>
              {t("map.scenes.show_short")}
            </Button>
          )}
        <span class="grow" />
        <IconButton
          small
          icon={SlidersHorizontal}
          label={t("map.scenes.settings")}
          onClick={() => openDialog(<SceneSettings map={map} id={scene.id} />)}
        />
        <IconButton
          small
          icon={Copy}
          label={t("map.edit.duplicate")}
          onClick={send("duplicate_scene")}
        />
        <IconButton
          small
          icon={Trash2}
          label={t("map.edit.delete")}
          disabled={shown}
          onClick={remove}
        />
      </div>
    </li>
  );
}
