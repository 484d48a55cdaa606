/** The ways into the journal. All that is behind them loads on demand. */
import { computed, useSignalEffect } from "@preact/signals";
import { BookOpen } from "lucide-preact";
import { Button } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/loading/lazy.tsx";
import { t } from "../../ui/text.ts";
import { privateScene } from "../open-scene.ts";
import { isGm, stage } from "../store.ts";
import { takeNewlyShown } from "./newly-shown.ts";
import { isUnread, pages } from "./state.ts";

const PARTS = ["lazy", "pages"];
const Journal = lazy(async () => (await import("./journal.tsx")).Journal, PARTS);
const Handout = lazy(async () => (await import("./handout.tsx")).Handout, PARTS);
export const LazySceneNotes = lazy(
  async () => (await import("./scene-notes.tsx")).SceneNotes,
  ["pages"],
);

/** Opens the journal, at this page or where it was left. */
export function openPage(id?: string): void {
  openDialog(<Journal page={id} />);
}

/** The open scene and the pages docked beside it, if the GM has any notes for it. */
export const sceneNotes = computed(() => {
  const scene = stage.value.scenes[privateScene.value ?? stage.value.shown];
  const docked = Object.values(pages.value).filter((page) => page.scene === scene.id);
  return isGm.value && (scene.note || docked.length) ? { scene, docked } : undefined;
});

export const hasSceneNotes = computed(() => !!sceneNotes.value);

const anyUnread = computed(() => Object.values(pages.value).some(isUnread));

function openShownPages(): void {
  for (const id of takeNewlyShown()) {
    // Opening reads the open dialogs, which this effect must not come to depend on.
    queueMicrotask(() => openDialog(<Handout id={id} />));
  }
}

export function JournalButton() {
  useSignalEffect(openShownPages);
  return (
    <Button tone="quiet" icon={BookOpen} aria-keyshortcuts="J" onClick={() => openPage()}>
      <span class="roomy-text">{t("pages.journal")}</span>
      {anyUnread.value && <span class="page-unread" role="img" aria-label={t("pages.unread")} />}
    </Button>
  );
}
