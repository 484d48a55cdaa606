import type { ComponentChildren } from "preact";
import { chooseTarget, target, targets } from "../dock/answer.ts";
import { TokenArt } from "../fighters/portrait.tsx";
import { mapLink, pictures } from "../map-link.ts";
import { SceneMap } from "../map/map.tsx";
import { MomentLayer } from "../moments/layer.tsx";
import { useMotion } from "../motion/hand-over.ts";
import { view } from "../store.ts";

export function MapArea({ children }: { children: ComponentChildren }) {
  useMotion();
  return (
    <div class="arena">
      <SceneMap
        view={view.value}
        TokenArt={TokenArt}
        targeting={{ choices: targets.value, chosen: target.value, choose: chooseTarget }}
        link={mapLink.value}
        pictures={pictures.value}
      />
      <MomentLayer />
      {children}
    </div>
  );
}
