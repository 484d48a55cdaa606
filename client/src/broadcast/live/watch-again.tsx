import { Play } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { tableKey } from "../../table/session/requests.ts";
import { fight, isSeated, table } from "../../table/store.ts";
import { t } from "../../ui/text.ts";

/** A seat's link holds no key: the replay opens with the seat that this browser remembers. */
export function replayAddress(id: string): string {
  const place = new URLSearchParams({ table: table.value.id, replay: id });
  if (!isSeated.value) place.set("key", tableKey());
  return `#${place}`;
}

export function ReplayLink({ id, children }: { id: string; children: ComponentChildren }) {
  return (
    <a class="button primary" href={replayAddress(id)} target="_blank">
      <Play /> {children}
    </a>
  );
}

export function WatchAgain() {
  return <ReplayLink id={`${fight.value.number}`}>{t("show.watch_again")}</ReplayLink>;
}
