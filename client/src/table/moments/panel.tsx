/** A comic panel: a backdrop in a slanted frame, figures that break out of it, and words. */
import type { ComponentChildren } from "preact";
import { fighterName } from "../translated-names.ts";
import type { Point } from "./art/strokes.ts";
import type { Kit } from "./kit.ts";

const FRAME = "M26 78 886 34 872 452 14 486Z";

/** The name in one of an event's facts. */
export function nameIn(fact: unknown): string {
  return fighterName((fact as { name: string }).name);
}

interface Props {
  kit: Kit;
  tone: number;
  centre?: Point;
  title?: string;
  caption?: string;
  children: ComponentChildren;
}

/** Children of class `from-west`, `from-east`, `from-above` and `struck` move as it appears. */
export function Panel({ kit, tone, centre = [450, 230], title, caption, children }: Props) {
  const { Backdrop, Strip, Text, colours: { paper, ink, bright } } = kit;
  return (
    <svg viewBox="0 0 900 520">
      <clipPath id="moment-frame">
        <path d={FRAME} />
      </clipPath>
      <clipPath id="moment-reach">
        <path d="M-40-60H940V449L-40 488Z" />
      </clipPath>
      <path d={FRAME} fill={paper} stroke={paper} stroke-width="22" />
      <g clip-path="url(#moment-frame)">
        <Backdrop tone={tone} centre={centre} floor={385} />
      </g>
      <path d={FRAME} fill="none" stroke={ink} stroke-width="8" />
      <g clip-path="url(#moment-reach)">{children}</g>
      {title && (
        <g class="struck">
          <g transform="rotate(-2.3 450 470)">
            <Strip at={[130, 420]} width={640} height={96} />
            <Text at={[450, 476]} size={54} room={540} fill={bright}>{title}</Text>
            <Text at={[450, 505]} size={24} room={520} fill={paper}>{caption ?? ""}</Text>
          </g>
        </g>
      )}
    </svg>
  );
}
