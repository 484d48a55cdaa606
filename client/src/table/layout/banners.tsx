/** What everyone must know about the state of the table itself. */
import { Eye, Pause, WifiOff } from "lucide-preact";
import { Button } from "../../ui/button.tsx";
import { lazy } from "../../ui/loading/lazy.tsx";
import { t } from "../../ui/text.ts";
import { connection, send } from "../session/requests.ts";
import { Nudge } from "../people/nudge.tsx";
import { control, isGm, me, previewed, seats } from "../store.ts";

const ReturnBanner = lazy(async () => (await import("../people/let-in.tsx")).ReturnBanner);
const StorageWarning = lazy(async () => (await import("../gm/storage.tsx")).StorageWarning);

export function linkTrouble(): string | undefined {
  if (!connection.value) return;
  const { socket, store, dismissal } = connection.value;
  if (dismissal.value) return dismissal.value.refusal.message;
  if (["reconnecting", "blocked"].includes(socket.state.value)) {
    return t(`link.${socket.state.value}`);
  }
  if (store.value !== "up") return t(`refusal.store_${store.value}`);
}

function Trouble() {
  const trouble = linkTrouble();
  const count = connection.value?.outbox.pending.value.length;
  return (
    <div role="alert">
      {trouble && (
        <p class="banner trouble">
          <WifiOff /> {trouble} {!!count && t("link.unsent", { count })}
        </p>
      )}
    </div>
  );
}

function Previewing() {
  const name = seats.value[me.value.seat ?? ""]?.name;
  return (
    <p class="banner">
      <Eye /> {name ? t("preview.seat", { name }) : t("preview.spectator")}
      <Button small onClick={() => previewed.value = undefined}>{t("preview.leave")}</Button>
    </p>
  );
}

function Paused() {
  const resume = () => send({ kind: "pause", paused: false });
  return (
    <p class="banner">
      <Pause /> {t("table.paused")}
      {isGm.value && <Button small onClick={resume}>{t("table.resume")}</Button>}
    </p>
  );
}

export function Banners() {
  const percent = isGm.value && connection.value?.storage.value;
  return (
    <aside class="banners" aria-label={t("table.notices")}>
      <Trouble />
      <div role="status">
        {previewed.value && <Previewing />}
        {control.value.paused && <Paused />}
        {Object.values(seats.value).some(({ request }) => request) && <ReturnBanner />}
        {percent && <StorageWarning percent={percent} />}
      </div>
      {isGm.value && <Nudge />}
    </aside>
  );
}
