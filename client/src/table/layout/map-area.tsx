import type { ComponentChildren } from "preact";
import { chooseTarget, target, targets } from "../dock/answer.ts";
import { TokenArt } from "../fighters/portrait.tsx";
import { mapLink, pictures } from "../map-link.ts";
import { SceneMap } from "../map/map.tsx";
import { events, view } from "../store.ts";

export function MapArea({ children }: { children: ComponentChildren }) {
  return (
    <div class="arena">
      <SceneMap
        view={view.value}
        TokenArt={TokenArt}
        events={events.value}
        targeting={{ choices: targets.value, chosen: target.value, choose: chooseTarget }}
        link={mapLink.value}
        pictures={pictures.value}
      />
      {children}
    </div>
  );
}
