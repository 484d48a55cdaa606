import { useComputed } from "@preact/signals";
import type { FighterView, Token } from "../../../net/wire.gen.ts";
import { shortName } from "../../fighters/copies.ts";
import { game } from "../../game.ts";
import { sideColour } from "../../store.ts";
import type { MapController } from "../controller.ts";
import { anchor, clamp, distance, TOKEN_RADIUS } from "../geometry.ts";
import { Hold } from "./holds.tsx";
import { type LabelSide, placeLabels, shortened } from "./name-placement.ts";
import { heightLabel, pieceFacts } from "../names.ts";
import { usePicture } from "../pictures.ts";
import { feet } from "../input/tools.tsx";

const R = TOKEN_RADIUS;
const LABELS = {
  below: { y: R + 0.2, dy: "0.9em" },
  above: { y: -R - 0.2, dy: "-0.25em" },
  right: { x: R + 0.35, dy: "0.35em", "text-anchor": "start" },
  left: { x: -R - 0.35, dy: "0.35em", "text-anchor": "end" },
};
const HEIGHTS = { below: { y: R, dy: "0.6em" }, above: { y: -R, dy: "0.1em" } };

export function Tokens(
  { map, tokens, size }: { map: MapController; tokens: Token[]; size: number },
) {
  const { view: { fighters, awaiting, me }, view, targeting } = map.props;
  const acting = new Set(awaiting.map(({ who }) => who));
  const key = ({ fighter }: Token) =>
    acting.has(fighter) || targeting?.chosen === fighter || me.fighters.includes(fighter);
  const vital = tokens.filter(key);
  const named = [...vital, ...tokens.filter((token) => !key(token))];
  const labels = placeLabels(
    named.map((token) => [token, shortName(fighters[token.fighter])]),
    vital.length,
    size,
    map.frame.value,
  );
  const everyone = Object.values(fighters);
  const postures = new Map(everyone.map((each) => [each.id, game.value.posture?.(each, everyone)]));
  const down = ({ fighter }: Token) => +fighters[fighter].fallen - +!!postures.get(fighter)?.lifted;
  const holds = tokens.flatMap((held) => {
    const { heldBy = [], lifted } = postures.get(held.fighter) ?? {};
    const holders = heldBy.length ? tokens.filter(({ fighter }) => heldBy.includes(fighter)) : [];
    return holders.map((holder) => ({ holder, held, lifted }));
  });
  // Whoever stands over the fallen must stay in sight, and within reach of a finger.
  const stacked = tokens.toSorted((one, other) => down(other) - down(one));
  return (
    <g>
      {stacked.map((token) => {
        const fighter = fighters[token.fighter];
        const { side, slide, crowded } = labels.get(token.id)!;
        const { heldBy: _, ...posture } = postures.get(fighter.id) ?? {};
        const lifter = holds.find(({ held, lifted }) => lifted && held === token)?.holder;
        const states = {
          ...posture,
          high: token.height > 0,
          acting: acting.has(fighter.id),
          targetable: targeting?.choices.includes(fighter.id),
          targeted: targeting?.chosen === fighter.id,
          movable: map.mayMove(token),
          fallen: fighter.fallen,
          sidelined: fighter.sidelined,
          ghost: token.hidden,
          unlabelled: crowded,
        };
        return (
          <Figure
            key={token.id}
            {...{ map, token, fighter }}
            states={Object.entries(states).flatMap(([name, on]) => on ? [name] : []).join(" ")}
            colour={sideColour(fighter.side)}
            shift={lifter && `${lifter.x - token.x}px, ${lifter.y - token.y - 1.7}px`}
            label={side}
            slide={slide}
            description={`${fighter.name}, ${pieceFacts(token, view)}`}
            tabStop={tokens.length <= 12 || key(token)}
          />
        );
      })}
      {holds.map(({ holder, held, lifted }) =>
        !lifted && (
          <Hold
            key={holder.id + held.id}
            {...{ holder, held }}
            side={fighters[holder.fighter].side}
          />
        )
      )}
    </g>
  );
}

interface FigureProps {
  map: MapController;
  token: Token;
  fighter: FighterView;
  states: string;
  colour: string;
  /** To where it is held aloft, as a CSS translation. */
  shift?: string;
  label: LabelSide;
  slide: number;
  description: string;
  tabStop: boolean;
}

/** Its props are plain values, so that it is drawn again only when one of them changes. */
function Figure(
  { map, token, fighter, states, colour, shift, label, slide, description, tabStop }: FigureProps,
) {
  const dragged = useComputed(() => map.dragged.value.get(token.id)).value;
  const [x, y] = dragged ?? anchor(token);
  const lift = clamp(token.height / 10, 0, 1);
  return (
    <g
      class={`map-token ${states} ${dragged ? "carried" : ""}`}
      data-piece={token.id}
      role="button"
      tabindex={tabStop ? 0 : -1}
      style={{ transform: `translate(${x}px, ${y}px)`, "--side": colour }}
    >
      <title>{description}</title>
      <circle class="map-shadow" cx={0.12 + lift / 2} cy={0.22 + lift} r={R} />
      <circle class="map-halo" r={R + 0.4} />
      <g class="map-body">
        <g class="map-gesture">
          <g class="map-gesture">
            <g class="map-posture" style={{ "--aloft": shift }}>
              <circle class="map-base" r={R} />
              <Face map={map} fighter={fighter} />
              {fighter.fallen && <path class="map-cross" d="M-.8-.8.8.8M.8-.8-.8.8" />}
            </g>
            {states.includes("stunned") && (
              <g class="map-daze">
                <path d={DAZE} />
                <path d={DAZE} />
              </g>
            )}
          </g>
        </g>
      </g>
      {states.includes("targeted") && <path class="map-sights" d={SIGHTS} />}
      <text class="map-name" {...LABELS[label]} dx={slide}>
        {dragged ? feet(distance(dragged, anchor(token))) : shortened(shortName(fighter))}
      </text>
      {token.height !== 0 && (
        <text class="map-height" {...HEIGHTS[label === "above" ? "below" : "above"]}>
          {heightLabel(token.height)}
        </text>
      )}
    </g>
  );
}

const DAZE = "M0-1.9c.6 0 .6-.4 0-.4-1.1 0-1.1.8 0 .8 1.9 0 1.9-1.2 0-1.2-1 0-1.5.4-1.5.8";
const SIGHTS = "M-1.9-1v-.9h.9M1-1.9h.9v.9M1.9 1v.9H1M-1 1.9h-.9V1";

export function Face({ map, fighter }: { map: MapController; fighter: FighterView }) {
  const portrait = usePicture(fighter.portrait, map.props);
  const { TokenArt } = map.props;
  const box = { x: 0.15 - R, y: 0.15 - R, width: 2 * R - 0.3, height: 2 * R - 0.3 };
  if (portrait) return <image class="map-portrait" href={portrait} {...box} />;
  return (
    <svg {...box} viewBox="0 0 100 100" class="map-face">
      <TokenArt fighter={fighter} />
    </svg>
  );
}
