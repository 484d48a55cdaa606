import { Upload } from "lucide-preact";
import { attempt, Refusal } from "../../net/refusal.ts";
import { Button } from "../../ui/button.tsx";
import { closeDialog, Dialog } from "../../ui/dialog.tsx";
import { useDraft } from "../../ui/forms/draft.ts";
import { FileButton } from "../../ui/forms/files.tsx";
import { t } from "../../ui/text.ts";
import { toast } from "../../ui/toasts.tsx";
import { game } from "../game.ts";
import { submit, useQuery } from "../session/requests.ts";
import { sceneName } from "../map/names.ts";
import { privateScene } from "../open-scene.ts";
import { sideName, withTranslatedName } from "../translated-names.ts";
import { stage } from "../store.ts";
import { ToolButtons } from "../layout/tool-button.tsx";
import { addReadyMade, type Arrival, ArrivalFields, ONE_IN_THE_OPEN } from "./arrival.tsx";
import { FighterTile } from "./tile.tsx";

/** The engine's limit. A much larger file would not fit in a frame to be refused there. */
const CHARACTER_LIMIT_KB = 40;

async function importCharacter(
  file: File,
  { side, hidden, secret, offered }: Arrival,
): Promise<void> {
  if (file.size > CHARACTER_LIMIT_KB * 1000) {
    throw new Refusal({ code: "character_too_large", params: { limit: CHARACTER_LIMIT_KB } });
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  await submit({
    kind: "import_character",
    file: btoa(String.fromCharCode(...bytes)),
    side: side.trim() || undefined,
    scene: privateScene.value,
    hidden,
    secret,
    offered,
  });
  toast(t("add.added", { name: file.name }));
}

export function AddFighters() {
  const ready = useQuery({ kind: "ready_made" });
  const [arrival, set] = useDraft({ ...ONE_IN_THE_OPEN, offered: false });
  const side = arrival.side.trim() || undefined;
  const bring = (file: File) => attempt(importCharacter(file, arrival));
  const scene = stage.value.scenes[privateScene.value ?? ""];
  const done = <Button tone="primary" onClick={closeDialog}>{t("add.done")}</Button>;
  return (
    <Dialog title={t("roster.add")} wide footer={done}>
      {scene && <p class="notice">{t("add.in_private", { name: sceneName(scene) })}</p>}
      <div class="toolbox">
        <ToolButtons tools={game.value.makers} />
        <FileButton icon={Upload} accept=".json,.txt" onPick={bring}>{t("add.import")}</FileButton>
      </div>
      <h3>{t("add.ready_made")}</h3>
      <ArrivalFields arrival={arrival} placeholder={t("add.own_side")} onChange={set} />
      <div class="tiles compact">
        {ready?.fighters.map(withTranslatedName).map((fighter) => (
          <FighterTile
            key={fighter.id}
            fighter={fighter}
            caption={t("add.to_side", { side: sideName(side ?? fighter.side) })}
            onClick={() => addReadyMade(fighter.id, fighter.name, arrival)}
          />
        ))}
      </div>
    </Dialog>
  );
}
