import { game } from "../game.ts";
import { fighters, me } from "../store.ts";
import { desktop } from "../layout/widths.ts";
import { mainPrompt } from "./my-prompts.ts";

/** How the fighter in hand is doing, where the cards are behind a tab. */
export function Vitals() {
  const Meters = game.value.Vitals;
  const fighter = fighters.value[mainPrompt.value?.who ?? me.value.fighters[0]];
  if (desktop.value || !Meters || !fighter) return null;
  return (
    <div class="vitals" role="group" aria-label={fighter.name}>
      <Meters fighter={fighter} />
    </div>
  );
}
