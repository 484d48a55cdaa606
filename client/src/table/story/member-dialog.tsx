/** Adds someone to a story's cast or, given an id, changes them. */
import { Shuffle, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { useDialogDraft } from "../../ui/forms/draft.ts";
import { EditDialog } from "../../ui/forms/edit-dialog.tsx";
import { CheckField, TextField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import { toast } from "../../ui/toasts.tsx";
import { game } from "../game.ts";
import { send, sendAndClose } from "../session/requests.ts";
import { stage } from "../store.ts";
import { randomFaces } from "./art/face.tsx";
import { UploadButton } from "./pickers.tsx";
import { CastPortrait } from "./portrait.tsx";
import type { CastMember } from "./state.ts";

type Changes = Partial<Omit<CastMember, "id" | "fighter">>;

const FACES_OFFERED = 8;
const someFaces = () => randomFaces(FACES_OFFERED, game.value.era);

export function MemberDialog({ scene, id }: { scene: string; id?: string }) {
  const [faces, setFaces] = useState(someFaces);
  const [blank] = useState({ name: "", face: faces[0], portrait: null, hidden: false });
  const [changes, change] = useDialogDraft<Changes>({}, `cast/${scene}/${id ?? ""}`);
  const known = stage.value.scenes[scene]?.story?.cast.find((each) => each.id === id);
  const { name, face, portrait, hidden } = { ...blank, ...known, ...changes };
  const save = async () => {
    if (!name.trim()) {
      toast(t("story.needs_name"), "bad");
      return false;
    }
    return await (id
      ? send({ ...changes, kind: "set_cast_member", scene, member: id })
      : send({ kind: "add_to_cast", scene, name, face, portrait, hidden }));
  };
  const remove = () => sendAndClose({ kind: "remove_from_cast", scene, member: id! });
  return (
    <EditDialog title={known?.name ?? t("story.add")} save={save}>
      <div class="row story-member">
        <CastPortrait face={face} portrait={portrait} />
        <div class="grow">
          <TextField
            label={t("map.edit.name")}
            value={name}
            onChange={(name) => change({ name })}
            maxLength={60}
            autofocus={!id}
          />
        </div>
      </div>
      <div class="grid story-faces" role="group" aria-label={t("story.faces")}>
        {faces.map((each, place) => (
          <button
            key={place}
            type="button"
            aria-label={t("story.face", { number: place + 1 })}
            aria-pressed={!portrait && each === face}
            onClick={() => change({ face: each, portrait: null })}
          >
            <CastPortrait face={each} portrait={null} />
          </button>
        ))}
      </div>
      <div class="row">
        <Button icon={Shuffle} onClick={() => setFaces(someFaces())}>
          {t("story.more_faces")}
        </Button>
        <UploadButton use="portrait" onStored={(portrait) => change({ portrait })} />
      </div>
      <CheckField
        label={t("story.hidden")}
        hint={t("story.hidden.hint")}
        value={hidden}
        onChange={(hidden) => change({ hidden })}
      />
      {id && <Button tone="danger" icon={Trash2} onClick={remove}>{t("story.remove")}</Button>}
    </EditDialog>
  );
}
