/** At a practice bout between friends nobody is the GM, so either of them rings the bell. */
import { Play } from "lucide-preact";
import { send } from "../table/session/requests.ts";
import { fight, me, seats, table } from "../table/store.ts";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/text.ts";

export function withoutGm(): boolean {
  return !!table.value.practice && Object.values(seats.value).every(({ role }) => role !== "gm");
}

export function StartBout() {
  if (fight.value.status === "running" || !me.value.seat) return null;
  return (
    <li class="awaited">
      <div>
        <h2>{t("practice.no_gm")}</h2>
      </div>
      <Button tone="primary" icon={Play} onClick={() => send({ kind: "start_bout" })}>
        {t("practice.start")}
      </Button>
    </li>
  );
}
