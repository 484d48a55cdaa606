/** Bringing in a map from a file, and the room that pictures take. */
import { useEffect, useState } from "preact/hooks";
import { requestJson } from "../../../net/http.ts";
import { attempt } from "../../../net/refusal.ts";
import { Button } from "../../../ui/button.tsx";
import { confirmThen, openDialog } from "../../../ui/dialog.tsx";
import { t } from "../../../ui/text.ts";
import type { MapController } from "../controller.ts";
import { SceneSettings } from "./scene-settings.tsx";
import { upload } from "../../session/upload.tsx";

export async function importMap(map: MapController, file: File): Promise<void> {
  const query = new URLSearchParams({ name: file.name.replace(/\.\w+$/, "") });
  const added = await upload<{ id: string; fitted: boolean }>(`maps?${query}`, file);
  if (!added) return;
  map.open(added.id);
  if (!added.fitted) openDialog(<SceneSettings map={map} id={added.id} fitting />);
}

export function PictureRoom({ map, scenes }: { map: MapController; scenes: number }) {
  const [room, setRoom] = useState<Record<"used" | "unused" | "quota", number>>();
  const { table, key } = map.props.link!;
  const ask = (method: string) =>
    attempt(
      requestJson<typeof room>(`api/tables/${table}/pictures`, key, { method }).then(setRoom),
    );
  useEffect(() => void ask("GET"), [scenes]);
  if (!room?.used) return null;
  const megabytes = (bytes: number) => Math.ceil(bytes / 2 ** 20 * 10) / 10;
  const free = t("map.scenes.free", { size: megabytes(room.unused) });
  return (
    <p class="row muted">
      {t("map.scenes.room", { used: megabytes(room.used), quota: megabytes(room.quota) })}
      {room.unused > 0 && (
        <Button
          small
          onClick={() => confirmThen(t("map.scenes.free_warning"), free, () => ask("DELETE"))}
        >
          {free}
        </Button>
      )}
    </p>
  );
}
