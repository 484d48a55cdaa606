/** Where the next scene plays: one of the table's scenes, a ready stage or a new story. */
import { newId } from "../../../net/new-id.ts";
import type { AddScene } from "../../../net/requests.gen.ts";
import { ReadyStages } from "../../../table/map/editor/ready-stages.tsx";
import { sceneName } from "../../../table/map/names.ts";
import { send, sendAndClose } from "../../../table/session/requests.ts";
import { stage } from "../../../table/store.ts";
import { NewStories } from "../../../table/story/entries.tsx";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { t } from "../../../ui/text.ts";

function show(scene: string) {
  return sendAndClose({ kind: "show_scene", scene });
}

async function showNew(fields: Omit<AddScene, "kind">): Promise<void> {
  const id = newId();
  if (await send({ kind: "add_scene", id, ...fields })) await show(id);
}

export function Stages() {
  const { scenes, shown } = stage.value;
  return (
    <Dialog title={t("slayer.tool.stage")} wide>
      <p>{t("slayer.stages.about")}</p>
      <h3>{t("slayer.stages.yours")}</h3>
      <div class="row">
        {Object.values(scenes).sort((one, other) => one.rank - other.rank).map((scene) => (
          <Button
            key={scene.id}
            aria-pressed={scene.id === shown}
            onClick={() => show(scene.id)}
          >
            {sceneName(scene)}
          </Button>
        ))}
      </div>
      <h3>{t("slayer.stages.fresh")}</h3>
      <ReadyStages onPick={(ready) => showNew({ ready })} />
      <NewStories add={showNew} />
    </Dialog>
  );
}
