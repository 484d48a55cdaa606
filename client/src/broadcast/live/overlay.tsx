/** A transparent page to lay over a stream: the tracker, the meters and the latest call. */
import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { FighterCard } from "../../table/fighters/card.tsx";
import { game } from "../../table/game.ts";
import { useMotion } from "../../table/motion/hand-over.ts";
import { MomentLayer } from "../../table/moments/layer.tsx";
import { outcome } from "../../table/outcome.ts";
import { useSound } from "../../table/sound/entries.tsx";
import { fight, table } from "../../table/store.ts";
import { t } from "../../ui/text.ts";
import { Caption, Shout } from "../story/calls.tsx";
import { teams } from "../story/store.ts";
import { nameTheTab } from "../story/words.ts";
import { Briefly } from "./briefly.tsx";
import { allowCustomCss } from "./custom-css.ts";
import { followStory } from "./follow.ts";

const MOST_CARDS = 4;
const RESULT_SECONDS = 20;

/** Sides alternate between the edges. A crowded edge shows those who are still standing. */
function Edge({ half }: { half: number }) {
  const all = teams.value.filter((_, index) => index % 2 === half).flat();
  const fighters = all.length > MOST_CARDS ? all.filter(({ fallen }) => !fallen) : all;
  return (
    <ul class="overlay-edge stack">
      {fighters.slice(0, MOST_CARDS).map((each) => <FighterCard key={each.id} fighter={each} />)}
    </ul>
  );
}

export function StreamOverlay() {
  useLayoutEffect(followStory, []);
  useLayoutEffect(allowCustomCss, []);
  useSound(true);
  useSignalEffect(nameTheTab);
  useMotion();
  const { Tracker } = game.value;
  const { status } = fight.value;
  return (
    <main class="stream-overlay">
      <h1 class="unseen">{table.value.name}</h1>
      <h2 class="unseen">{t("table.fighters")}</h2>
      <Edge half={0} />
      <div class="overlay-middle">
        {Tracker && status === "running" && (
          <section class="tracker" aria-label={t("table.tracker")} tabIndex={0}>
            <Tracker />
          </section>
        )}
        {status === "over" && (
          <Briefly seconds={RESULT_SECONDS}>
            <p class="result display">{outcome()}</p>
          </Briefly>
        )}
        <MomentLayer />
        <Caption />
        <Shout />
      </div>
      <Edge half={1} />
    </main>
  );
}
