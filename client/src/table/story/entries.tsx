/** The ways into story scenes. All that is behind them loads on demand. */
import { BookOpenText, Swords } from "lucide-preact";
import type { Scene } from "../../net/wire.gen.ts";
import { Button } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/loading/lazy.tsx";
import { t } from "../../ui/text.ts";
import { send } from "../session/requests.ts";
import { fight, isGm, stage } from "../store.ts";
import { shownScene } from "./state.ts";

// A downloaded replay may draw these, and it can fetch no part.
export const StoryScene = lazy(async () => (await import("./scene.tsx")).StoryScene, []);
export const FightBackdrop = lazy(async () => (await import("./scene.tsx")).FightBackdrop, []);
export const CastFace = lazy(async () => (await import("./art/face.tsx")).CastFace, []);

const dialogs = () => import("./dialogs.ts");
const PARTS = ["lazy", "story"];
export const StoryDialog = lazy(async () => (await dialogs()).StoryDialog, PARTS);
export const MemberDialog = lazy(async () => (await dialogs()).MemberDialog, PARTS);
export const NewStories = lazy(async () => (await dialogs()).NewStories, PARTS);
const FightDialog = lazy(async () => (await dialogs()).FightDialog, PARTS);

/** For the GM's bar over a scene that has a story. */
export function StoryButtons({ scene: { id }, told }: { scene: Scene; told: boolean }) {
  const small = { tone: "quiet", small: true } as const;
  if (!told) {
    if (id === stage.value.shown && fight.value.status === "running") return null;
    const resume = () => send({ kind: "resume_story", scene: id });
    return <Button {...small} icon={BookOpenText} onClick={resume}>{t("story.resume")}</Button>;
  }
  return (
    <>
      <Button {...small} icon={BookOpenText} onClick={() => openDialog(<StoryDialog id={id} />)}>
        {t("story.write")}
      </Button>
      <Button {...small} icon={Swords} onClick={() => openDialog(<FightDialog id={id} />)}>
        {t("story.to_fight_short")}
      </Button>
    </>
  );
}

export function ToFight() {
  const open = () => openDialog(<FightDialog id={shownScene.value.id} />);
  return <Button icon={Swords} onClick={open}>{t("story.to_fight")}</Button>;
}

/** In the dock, where it would otherwise wait for the GM to begin a fight. */
export function StoryCue() {
  return (
    <li class="awaited">
      <div>
        <h2>{t("story.cue")}</h2>
        <p class="muted">{t(isGm.value ? "story.cue.gm" : "story.cue.player")}</p>
      </div>
      {isGm.value && <ToFight />}
    </li>
  );
}
