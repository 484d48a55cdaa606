/** The verdict, for people with a seat. The map stays theirs, so it opens on request. */
import { useLayoutEffect } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { t } from "../../ui/text.ts";
import { Momentum } from "../story/momentum.tsx";
import { story } from "../story/store.ts";
import { Summary } from "../story/summary.tsx";
import { followStory } from "./follow.ts";
import { WatchAgain } from "./watch-again.tsx";

export function AfterTheFight() {
  useLayoutEffect(followStory, []);
  return (
    <Dialog title={t("show.after")} wide footer={<WatchAgain />}>
      <Summary />
      {story.value.swings.length > 0 && <Momentum story={story.value} />}
    </Dialog>
  );
}
