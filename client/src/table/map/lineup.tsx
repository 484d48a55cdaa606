/** A scene without a map: the sides face each other, and a tap still picks a target. */
import type { Token } from "../../net/wire.gen.ts";
import { t } from "../../ui/text.ts";
import { sideName } from "../translated-names.ts";
import { sideColour } from "../store.ts";
import type { MapController, MapProps } from "./controller.ts";
import { pieceFacts, sceneName } from "./names.ts";
import { Face } from "./pieces/tokens.tsx";
import { choose } from "./input/tools.tsx";

type Props = MapProps & { map: MapController };

function Member({ map, view, targeting, token }: Props & { token: Token }) {
  const fighter = view.fighters[token.fighter];
  const acting = view.awaiting.some(({ who }) => who === fighter.id);
  const faint = token.hidden || fighter.fallen || fighter.sidelined;
  return (
    <button
      type="button"
      class={`${acting ? "acting" : ""} ${faint ? "faint" : ""}`}
      data-member={fighter.id}
      aria-pressed={targeting?.chosen === fighter.id}
      title={pieceFacts(token, view)}
      onClick={() => choose(map, token)}
    >
      <svg viewBox="-2.1 -2.1 4.2 4.2" aria-hidden="true">
        <circle class="map-halo" r={1.9} />
        <circle class="map-base" r={1.5} />
        <Face map={map} fighter={fighter} />
      </svg>
      {fighter.name}
    </button>
  );
}

export function Lineup(props: Props) {
  const { map: { scene, tokens }, view } = props;
  const sides = Map.groupBy(tokens, (token) => view.fighters[token.fighter].side);
  return (
    <div class="map-lineup" role="group" aria-label={sceneName(scene)} tabIndex={0}>
      <h2 class={scene.name ? "" : "unseen"}>{sceneName(scene)}</h2>
      {[...sides].map(([side, members]) => (
        <div key={side} class="card" style={{ "--side": sideColour(side) }}>
          <h3>{sideName(side)}</h3>
          {members.map((token) => <Member key={token.id} {...props} token={token} />)}
        </div>
      ))}
      {tokens.length === 0 && <p class="empty">{t("map.nobody")}</p>}
    </div>
  );
}
