/** What a spectator's link opens. */
import { Eye, Film, Timer } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { RecordsButton } from "../../table/careers/entries.tsx";
import { Banners } from "../../table/layout/banners.tsx";
import { facesNewFoes } from "../../table/outcome.ts";
import { control, presence } from "../../table/store.ts";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/text.ts";
import { CheerButtons } from "../crowd/cheer-buttons.tsx";
import { commentator } from "../commentary.ts";
import { openBroadcastDialog } from "../entries.tsx";
import { Momentum } from "../story/momentum.tsx";
import { story } from "../story/store.ts";
import { WatchLayout } from "../watch-layout.tsx";
import { Cards, LateRecap } from "./cards.tsx";
import { followStory } from "./follow.ts";

function Badge() {
  const { delay } = control.value;
  return (
    <p class="on-air display">
      {delay ? <Timer /> : <i />}
      {delay ? t("show.delayed", { seconds: delay }) : t("show.live")}
    </p>
  );
}

function Tools() {
  const count = presence.value.spectators;
  return (
    <>
      <p class="viewers">
        <Eye /> <b aria-hidden="true">{count}</b>
        <span class="unseen">{t("show.viewers", { count })}</span>
      </p>
      <span class="roomy">
        <RecordsButton />
      </span>
      <Button tone="quiet" icon={Film} onClick={openBroadcastDialog}>
        <span class="roomy-text">{t("show.replays")}</span>
      </Button>
    </>
  );
}

function Flow() {
  const followed = commentator.value.numbers.length > 0 && story.value.sides.length > 1;
  return followed && !facesNewFoes() ? <Momentum story={story.value} /> : null;
}

export function SpectatorPage() {
  useLayoutEffect(followStory, []);
  return (
    <WatchLayout
      badge={<Badge />}
      tools={<Tools />}
      notices={<Banners />}
      greeting={<LateRecap />}
      cards={<Cards />}
    >
      <Flow />
      <CheerButtons />
    </WatchLayout>
  );
}
