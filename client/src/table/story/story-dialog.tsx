/** A story's name, text and backdrop. What is typed is kept until it is saved. */
import type { SetStory } from "../../net/requests.gen.ts";
import { useDraft } from "../../ui/forms/draft.ts";
import { EditDialog } from "../../ui/forms/edit-dialog.tsx";
import { TextField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import { sceneName } from "../map/names.ts";
import { send } from "../session/requests.ts";
import { stage } from "../store.ts";
import { Backdrop } from "./backdrop.tsx";
import { Paintings, UploadButton } from "./pickers.tsx";

export function StoryDialog({ id }: { id: string }) {
  const [changes, change, forget] = useDraft<Omit<SetStory, "kind" | "scene">>({}, `story/${id}`);
  const scene = stage.value.scenes[id];
  if (!scene?.story) return null;
  const { text, painting, picture } = { ...scene.story, ...changes };
  const save = async () => {
    const saved = await send({ ...changes, kind: "set_story", scene: id });
    if (saved) forget();
    return saved;
  };
  return (
    <EditDialog title={t("story.write.title")} wide save={save}>
      <TextField
        label={t("map.edit.name")}
        value={changes.name ?? scene.name}
        onChange={(name) => change({ name })}
        placeholder={sceneName(scene)}
        maxLength={60}
      />
      <TextField
        label={t("story.text")}
        hint={t("story.text.hint")}
        value={text ?? ""}
        onChange={(text) => change({ text })}
        multiline
        maxLength={5000}
      />
      <h3>{t("story.backdrop")}</h3>
      <Paintings
        label={t("story.backdrop")}
        chosen={picture ? null : painting}
        onPick={(painting) => change({ painting, picture: null })}
      />
      <div class="row">
        {picture && (
          <span class="map-poster" style={{ width: 160 }}>
            <Backdrop painting={null} picture={picture} />
          </span>
        )}
        <UploadButton use="backdrop" onStored={(picture) => change({ picture })} />
      </div>
    </EditDialog>
  );
}
