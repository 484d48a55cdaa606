/** The turn's order, by each fighter's margin on initiative. */
import { Check } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { shortName } from "../../table/fighters/copies.ts";
import { Portrait } from "../../table/fighters/portrait.tsx";
import { isPresent } from "../../table/fighters/present.ts";
import { privateScene } from "../../table/open-scene.ts";
import { facesNewFoes } from "../../table/outcome.ts";
import { sideName } from "../../table/translated-names.ts";
import { fight, fighters, gameState, roster, sideColour } from "../../table/store.ts";
import { storyInSight } from "../../table/story/state.ts";
import { phone } from "../../table/layout/widths.ts";
import { deferrable } from "../../ui/slices.tsx";
import { Term } from "../../ui/display/term.tsx";
import { list, signed, t } from "../../ui/text.ts";
import type { LuchadorDetails, LuchadorState, Place } from "./wire.gen.ts";

const MOST_SHOWN = 16;
/** More fighters than this get narrower slots. */
const ROOMY = 4;

function standing({ acted, lost }: Place, now: boolean, next: boolean): string {
  return now ? "now" : acted ? "done" : lost ? "lost" : next ? "next" : "later";
}

function FighterSlot({ place, status, index }: { place: Place; status: string; index: number }) {
  const fighter = fighters.value[place.fighter];
  const { margin, tie } = place;
  const { gauges } = fighter.details as LuchadorDetails;
  const left = gauges?.full_vitality ? gauges.vitality / gauges.full_vitality : 1;
  const help = [t("luchador.tracker.margin"), tie && t(`luchador.tracker.tie.${tie}`)];
  return (
    <li
      data-status={status}
      aria-current={status === "now"}
      style={{
        "--side": sideColour(fighter.side),
        "--left": `${left}`,
        translate: `calc(${index} * var(--slot))`,
      }}
    >
      <Portrait fighter={fighter} />
      <span>
        <bdi title={fighter.name}>{shortName(fighter)}</bdi>
        <small>
          {status === "done" && <Check aria-hidden="true" />}
          {t(`luchador.tracker.${status}`)}{" "}
          {margin !== null && (
            <Term help={help.filter(Boolean).join(" ")}>{signed(margin)}{tie && "*"}</Term>
          )}
        </small>
      </span>
    </li>
  );
}

/** A new turn makes them all anew, since moving them about cannot be spread over slices. */
const Slot = deferrable(FighterSlot);

/** Scrolls the strip, and nothing else, to centre whoever is up. A slot may still be sliding. */
function useFollowing(place: number, places: number) {
  const slots = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const list = slots.current;
    const strip = list?.closest(".tracker");
    if (!list || !strip || place < 0) return;
    const centre = list.offsetLeft + list.offsetWidth * (place + 0.5) / places;
    strip.scrollTo({ left: centre - (strip.clientWidth + list.offsetLeft) / 2 });
  }, [place]);
  return slots;
}

/** A phone has room only for a mark in each winner's colour, which names them when tapped. */
function Falls({ sides }: { sides: readonly string[] }) {
  const score = t("luchador.tracker.falls", { sides: list(sides.map(sideName)) });
  if (!phone.value) return <small>{score}</small>;
  return (
    <Term help={score}>
      {sides.map((side, index) => (
        <span key={index} aria-hidden="true" style={{ color: sideColour(side) }}>★</span>
      ))}
      <span class="unseen">{score}</span>
    </Term>
  );
}

export function Tracker() {
  const { order, active, match, falls } = gameState.value as LuchadorState;
  const { status, round } = fight.value;
  const next = order.find(({ acted, lost }) => !acted && !lost);
  const first = Math.max(
    0,
    Math.min(order.filter(({ acted }) => acted).length - 2, order.length - MOST_SHOWN),
  );
  const waiting = roster.value
    .filter((each) =>
      isPresent(each) && (each.details as LuchadorDetails).conditions.includes("at_corner")
    )
    .map(({ id }) => ({ fighter: id, margin: null, acted: false, lost: false, tie: null }));
  const shown = [...order, ...waiting].slice(first, first + MOST_SHOWN);
  const slots = useFollowing(shown.findIndex(({ fighter }) => fighter === active), shown.length);
  if (status !== "running") {
    const movedOn = privateScene.value || facesNewFoes();
    const lull = storyInSight.value ? "story" : movedOn ? "idle" : status;
    return <p class="lucha-bill display">{t(`luchador.tracker.${lull}`)}</p>;
  }
  return (
    <div class="lucha-tracker" data-crowded={shown.length > ROOMY}>
      <p>
        <span class="display">{t("luchador.tracker.turn", { turn: round })}</span>
        {falls.length ? <Falls sides={falls} /> : <small>{t(`luchador.match.${match}`)}</small>}
      </p>
      <ol ref={slots} style={{ width: `calc(${shown.length} * var(--slot))` }}>
        {shown.map((place, index) => (
          <Slot
            key={`${round} ${place.fighter}`}
            place={place}
            index={index}
            status={order.includes(place)
              ? standing(place, place.fighter === active, place === next)
              : "corner"}
          />
        ))}
      </ol>
    </div>
  );
}
