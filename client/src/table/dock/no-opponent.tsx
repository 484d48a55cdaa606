import type { PromptView } from "../../net/wire.gen.ts";
import { t } from "../../ui/text.ts";
import { isPresent } from "../fighters/present.ts";
import { AddFightersButton } from "../fighters/roster.tsx";
import { fight, isGm, roster } from "../store.ts";

/** What to do when the GM's opening move is greyed for want of a second side. */
export function NoOpponent({ prompt: { who, aside, options } }: { prompt: PromptView }) {
  if (!isGm.value || who || aside || fight.value.status === "running") return null;
  const present = roster.value.filter(isPresent);
  if (options[0]?.enabled || new Set(present.map(({ side }) => side)).size > 1) return null;
  const waiting = roster.value.filter(({ offstage }) => offstage);
  if (present.length && waiting.some(({ side }) => side !== present[0].side)) {
    return <p class="notice">{t("dock.opponent_offstage")}</p>;
  }
  return (
    <div class="notice row">
      <p>{t(present.length ? "dock.no_opponent" : "dock.no_fighters")}</p>
      <AddFightersButton label={t(present.length ? "dock.add_opponent" : "dock.add_first")} />
    </div>
  );
}
