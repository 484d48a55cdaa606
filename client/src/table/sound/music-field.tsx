/** Choosing a scene's music or a fighter's entrance theme. */
import { Music, X } from "lucide-preact";
import { attempt } from "../../net/refusal.ts";
import { Button } from "../../ui/button.tsx";
import { FileButton } from "../../ui/forms/files.tsx";
import { t } from "../../ui/text.ts";
import { toast } from "../../ui/toasts.tsx";
import { tableRequest } from "../session/requests.ts";
import { checkSize, upload } from "../session/upload.tsx";
import { THEME_SECONDS } from "./programme.ts";

const MUSIC = "audio/mpeg,audio/ogg,audio/mp4,.mp3,.ogg,.oga,.opus,.m4a";
const MAX_MEGABYTES = 10;

interface Props {
  kind: "scene" | "theme";
  /** Where to send it, under the table's address. */
  path: string;
  track: string | null;
}

export function MusicField({ kind, path, track }: Props) {
  async function send(file: File): Promise<void> {
    checkSize(file, MAX_MEGABYTES);
    if (await upload(path, file)) toast(t(`sound.${kind}.added`));
  }
  return (
    <div class="field">
      <div class="row">
        <FileButton icon={Music} accept={MUSIC} onPick={(file) => attempt(send(file))}>
          {t(`sound.${kind}.${track ? "replace" : "add"}`)}
        </FileButton>
        {track && (
          <Button
            icon={X}
            onClick={() => attempt(tableRequest(path, { method: "DELETE" }))}
          >
            {t(`sound.${kind}.remove`)}
          </Button>
        )}
      </div>
      <small class="muted">
        {t(`sound.${kind}.help`, { seconds: THEME_SECONDS })}{" "}
        {t("sound.limits", { limit: MAX_MEGABYTES })}
      </small>
    </div>
  );
}
