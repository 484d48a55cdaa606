/** The GM's notes for the open scene, beside its map. */
import { BookOpen } from "lucide-preact";
import type { PageView } from "../../net/wire.gen.ts";
import { IconButton } from "../../ui/button.tsx";
import { stored } from "../../ui/saved/stored.ts";
import { t } from "../../ui/text.ts";
import { sceneName } from "../map/names.ts";
import { openPage, sceneNotes } from "./entries.tsx";
import { byTitle } from "./names.ts";
import { PageBody, useWholePage } from "./page-text.tsx";
import { ShowButton } from "./reader.tsx";

const unfolded = stored("scene-notes", true);

function DockedPage({ page }: { page: PageView }) {
  const whole = useWholePage(page);
  return (
    <article aria-label={page.title}>
      <div class="row">
        <h2 class="grow" dir="auto">{page.title}</h2>
        <ShowButton small page={page} />
        <IconButton
          small
          icon={BookOpen}
          label={t("pages.open")}
          onClick={() => openPage(page.id)}
        />
      </div>
      {whole && <PageBody page={whole} turn={openPage} />}
    </article>
  );
}

export function SceneNotes() {
  if (!sceneNotes.value) return null;
  const { scene, docked } = sceneNotes.value;
  return (
    <details
      key={scene.id}
      class="scene-notes"
      open={unfolded.value}
      onToggle={(event) => unfolded.value = event.currentTarget.open}
    >
      <summary class="display">{t("pages.scene_notes", { scene: sceneName(scene) })}</summary>
      {scene.note && <p class="page-text scene-note" dir="auto">{scene.note}</p>}
      {byTitle(docked).map((page) => <DockedPage key={page.id} page={page} />)}
    </details>
  );
}
