/** A scene's name, size and notes. For a picture, this is also where its grid is fitted. */
import { useState } from "preact/hooks";
import type { SetScene } from "../../../net/requests.gen.ts";
import type { Scene } from "../../../net/wire.gen.ts";
import { EditDialog } from "../../../ui/forms/edit-dialog.tsx";
import { CheckField, NumberField, TextField } from "../../../ui/forms/fields.tsx";
import { t } from "../../../ui/text.ts";
import { MusicField } from "../../sound/music-field.tsx";
import { storyToldIn } from "../../story/state.ts";
import type { MapController } from "../controller.ts";
import { Floor } from "../pieces/floor.tsx";
import { TOKEN_RADIUS } from "../geometry.ts";
import { sceneName } from "../names.ts";
import { NoteField, useChanges } from "./changes.tsx";

interface Props {
  map: MapController;
  id: string;
  /** The picture has just arrived. */
  fitting?: boolean;
}

export function SceneSettings({ id, ...props }: Props) {
  const scene = props.map.watched.value.stage.scenes[id];
  return scene ? <Settings {...props} scene={scene} /> : null;
}

function Settings({ map, scene, fitting }: Omit<Props, "id"> & { scene: Scene }) {
  const { values, changes, change, field } = useChanges<Pick<Scene, keyof Scene & keyof SetScene>>(
    scene,
    `scene/${scene.id}`,
  );
  const told = storyToldIn(scene, map.watched.value);
  const save = () => map.send({ ...changes, kind: "set_scene", scene: scene.id });
  return (
    <EditDialog
      title={t(fitting ? "map.fit.title" : "map.scenes.settings")}
      wide={!!scene.picture}
      save={save}
    >
      {scene.picture && (
        <GridFit map={map} scene={{ ...scene, ...values }} change={change} fitting={fitting} />
      )}
      <TextField {...field("name")} placeholder={sceneName(scene)} maxLength={60} />
      {!told && !scene.picture && !values.mapless && (
        <div class="row">
          {!scene.backdrop && <NumberField {...field("width")} min={5} max={5000} step={5} />}
          {!scene.backdrop && <NumberField {...field("depth")} min={5} max={5000} step={5} />}
          <NumberField {...field("square")} min={1} max={100} />
        </div>
      )}
      {!told && !values.mapless && <CheckField {...field("grid")} />}
      {!told && <CheckField {...field("mapless")} hint={t("map.edit.mapless_hint")} />}
      {!fitting && (
        <MusicField
          kind="scene"
          path={`scenes/${scene.id}/music`}
          track={scene.music}
        />
      )}
      <NoteField {...field("note")} />
    </EditDialog>
  );
}

type Axis = "width" | "depth";

interface FitProps {
  fitting?: boolean;
  map: MapController;
  scene: Scene;
  change: (changes: Partial<Scene>) => void;
}

function GridFit({ map, scene, change, fitting }: FitProps) {
  const [close, setClose] = useState(false);
  const { width, depth, square, shift: [x, y] } = scene;
  const tidy = (value: number) => Math.round(value * 100) / 100;
  const stretch = (by: number) => ({ width: width * by, depth: depth * by });
  const [counted, setCounted] = useState<Partial<Record<Axis, true>>>({});
  // A count keeps the picture's shape only until the other has been given too.
  const squares = (axis: Axis, other: Axis) => ({
    value: tidy(scene[axis] / square),
    onChange: (count: number) => {
      const length = count * square;
      setCounted({ ...counted, [axis]: true });
      change(counted[other] || !fitting ? { [axis]: length } : stretch(length / scene[axis]));
    },
    min: 1,
    max: 400,
  });
  const nudge = { min: -square, max: square, step: square / 20 };
  return (
    <div class="map-fit">
      <div class="map-fit-picture" tabIndex={0} role="img" aria-label={t("map.fit.picture")}>
        <svg viewBox={`0 0 ${width} ${depth}`} class={close ? "close" : ""}>
          <Floor map={map} scene={{ ...scene, grid: true }} />
          <circle cx={width / 2} cy={depth / 2} r={TOKEN_RADIUS} />
        </svg>
      </div>
      <div class="stack">
        <p class="muted">{t("map.fit.help")}</p>
        <div class="row">
          <NumberField label={t("map.fit.columns")} {...squares("width", "depth")} />
          <NumberField label={t("map.fit.rows")} {...squares("depth", "width")} />
          <NumberField
            label={t("map.fit.right")}
            {...nudge}
            value={tidy(x)}
            onChange={(x) => change({ shift: [x, y] })}
          />
          <NumberField
            label={t("map.fit.down")}
            {...nudge}
            value={tidy(y)}
            onChange={(y) => change({ shift: [x, y] })}
          />
          <NumberField
            label={t("map.edit.square")}
            min={1}
            max={25}
            value={square}
            onChange={(feet) =>
              change({
                ...stretch(feet / square),
                square: feet,
                shift: [x * feet / square, y * feet / square],
              })}
          />
        </div>
        <CheckField label={t("map.fit.close")} value={close} onChange={setClose} />
      </div>
    </div>
  );
}
