import { Play } from "lucide-preact";
import { replayAddress } from "../../broadcast/live/watch-again.tsx";
import type { FightEntry } from "../../net/wire.gen.ts";
import { t } from "../../ui/text.ts";
import { fightName } from "./words.ts";

/** A fight whose history has been deleted has none. */
export function ReplayButton({ fight }: { fight?: FightEntry }) {
  if (!fight?.replay) return null;
  const label = t("records.watch", { name: fightName(fight) });
  return (
    <a
      class="button small"
      href={replayAddress(`${fight.number}`)}
      target="_blank"
      aria-label={label}
    >
      <Play /> <span class="roomy">{t("records.replay")}</span>
    </a>
  );
}
