import type { Fighter } from "../../table/game.ts";
import { Meter } from "../../ui/display/meter.tsx";
import { t } from "../../ui/text.ts";
import type { KidView } from "./wire.gen.ts";

export function Token() {
  return <circle class="toy-snowball" r="46" fill="white" />;
}

export function Card({ fighter }: { fighter: Fighter<KidView> }) {
  return <Meter label={t("toy.value.warmth")} value={fighter.details.warmth} max={9} />;
}
