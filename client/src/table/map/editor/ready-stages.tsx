import type { AddScene } from "../../../net/requests.gen.ts";
import { t } from "../../../ui/text.ts";
import { backdrops } from "../art/backdrops.ts";

export function ReadyStages({ onPick }: { onPick: (ready: AddScene["ready"]) => unknown }) {
  return (
    <div class="grid map-ready" role="group" aria-label={t("map.scenes.new")}>
      {[...backdrops].map(([ready, Backdrop]) => (
        <button
          key={ready}
          type="button"
          class="map-poster"
          onClick={() => onPick(ready as AddScene["ready"])}
        >
          <svg viewBox="-6 2 58 40" aria-hidden="true">
            <Backdrop />
          </svg>
          <span class="display">{t(`stage.${ready}`)}</span>
        </button>
      ))}
    </div>
  );
}
