/** Bringing in a map from a file, and the room that pictures take. */
import { useEffect, useState } from "preact/hooks";
import { requestJson } from "../../../net/http.ts";
import { attempt } from "../../../net/refusal.ts";
import { Button } from "../../../ui/button.tsx";
import { confirmThen, openDialog } from "../../../ui/dialog.tsx";
import { t } from "../../../ui/text.ts";
import type { Board } from "../board.ts";
import { SceneSettings } from "./scene-settings.tsx";
import { upload } from "../../upload.tsx";

export async function importMap(board: Board, file: File): Promise<void> {
  const query = new URLSearchParams({ name: file.name.replace(/\.\w+$/, "") });
  const map = await upload<{ id: string; fitted: boolean }>(`maps?${query}`, file);
  if (!map) return;
  board.open(map.id);
  if (!map.fitted) openDialog(<SceneSettings board={board} id={map.id} fitting />);
}

export function PictureRoom({ board, scenes }: { board: Board; scenes: number }) {
  const [room, setRoom] = useState<Record<"used" | "unused" | "quota", number>>();
  const { table, key } = board.props.link!;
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
