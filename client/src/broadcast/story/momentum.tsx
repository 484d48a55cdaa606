/** Who has had the upper hand. Sides take turns above and below the line, and are named there. */
import type { ComponentChildren } from "preact";
import { fighterName, sideName } from "../../table/translated-names.ts";
import { nthColour, sideColour } from "../../table/store.ts";
import { Term } from "../../ui/display/term.tsx";
import { t } from "../../ui/text.ts";
import type { Story } from "./story.ts";

/** The graph never zooms in further than this lead, so that a first jab is not a landslide. */
const LEAST_SCALE = 30;
const LEAST_SWINGS = 8;

interface Props {
  story: Story;
  /** Where a change lies, from 0 to 1. By default the swings are spread evenly. */
  place?: (seq: number) => number;
  children?: ComponentChildren;
}

function evenly({ swings }: Story): (seq: number) => number {
  const span = Math.max(swings.length + 1, LEAST_SWINGS);
  return (seq) => (swings.findLastIndex((swing) => swing.seq <= seq) + 1) / span;
}

/** A side's lead, cut off where it crosses into a deficit. */
function outline(points: [number, number][], direction: number): string {
  const steps = points.map(([x, y], index) => {
    const [lastX, lastY] = points[index - 1] ?? [0, 0];
    const crossing = y * lastY < 0 ? `L${lastX + (x - lastX) * lastY / (lastY - y)} 0` : "";
    return `${crossing}L${x} ${Math.max(0, y) * direction}`;
  });
  return `M0 0${steps.join("")}V0Z`;
}

function nameOf({ freeForAll, contenders }: Story, side: string): string {
  return freeForAll ? fighterName(contenders[side]!.name) : sideName(side);
}

function colourOf({ freeForAll, sides }: Story, side: string): string {
  return freeForAll ? nthColour(sides.indexOf(side)) : sideColour(side);
}

export function standingsOf(story: Story): string {
  const { leader } = story;
  return leader === undefined ? t("show.level") : t("show.ahead", { side: nameOf(story, leader) });
}

export function Momentum({ story, place = evenly(story), children }: Props) {
  const { swings, sides, moments } = story;
  const scale = Math.max(LEAST_SCALE, ...swings.map(({ leads }) => Math.max(...leads.values())));
  const points = (side: string) =>
    swings.map(({ seq, leads }): [number, number] => [place(seq), leads.get(side)! / scale]);
  const names = (half: number) =>
    sides.filter((_, index) => index % 2 === half).map((side) => (
      <bdi key={side} style={{ color: colourOf(story, side) }}>{nameOf(story, side)}</bdi>
    ));
  return (
    <div class="momentum">
      <div class="momentum-sides display">
        <span aria-hidden="true">{names(0)}</span>
        <small>
          <Term name="show.momentum">{t("show.momentum.title")}</Term>
        </small>
        <span aria-hidden="true">{names(1)}</span>
      </div>
      <div class="momentum-plot">
        <svg
          viewBox="0 -1.05 1 2.1"
          preserveAspectRatio="none"
          role="img"
          aria-label={t("show.momentum", { standings: standingsOf(story) })}
        >
          {sides.map((side, index) => (
            <path
              key={side}
              d={outline(points(side), index % 2 ? 1 : -1)}
              style={{ color: colourOf(story, side) }}
            />
          ))}
          <line x2="1" />
        </svg>
        {moments.map(({ name, event }, index) => (
          <i key={index} data-moment={name} style={{ left: `${place(event.seq) * 100}%` }} />
        ))}
        {children}
      </div>
    </div>
  );
}
