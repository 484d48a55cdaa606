/** A story scene, in the map's place: its backdrop, its cast and the text that is read aloud. */
import { Eye, EyeOff, Plus } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { Scene, Story } from "../../net/wire.gen.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { t } from "../../ui/text.ts";
import { sceneName } from "../map/names.ts";
import { send } from "../session/requests.ts";
import { Backdrop } from "./backdrop.tsx";
import { MemberDialog, StoryDialog } from "./entries.tsx";
import { CastPortrait } from "./portrait.tsx";
import type { CastMember } from "./state.ts";

/** A painting has hundreds of shapes, and the map is drawn again for every patch. */
function SteadyBackdrop({ painting, picture }: Story) {
  return useMemo(() => <Backdrop painting={painting} picture={picture} />, [painting, picture]);
}

function Member({ scene, member, gm }: { scene: string; member: CastMember; gm: boolean }) {
  const { id, name, hidden } = member;
  const figure = (
    <>
      <CastPortrait {...member} />
      <bdi>{name}</bdi>
    </>
  );
  if (!gm) return <li class="story-figure">{figure}</li>;
  return (
    <li data-hidden={hidden}>
      <button
        type="button"
        class="story-figure"
        onClick={() => openDialog(<MemberDialog scene={scene} id={id} />)}
      >
        {figure}
      </button>
      <IconButton
        small
        tone="plain"
        icon={hidden ? EyeOff : Eye}
        label={t(hidden ? "story.bring_in" : "story.send_out", { name })}
        onClick={() => send({ kind: "set_cast_member", scene, member: id, hidden: !hidden })}
      />
    </li>
  );
}

function Newcomer({ scene }: { scene: string }) {
  return (
    <li>
      <button
        type="button"
        class="story-figure"
        onClick={() => openDialog(<MemberDialog scene={scene} />)}
      >
        <span class="portrait story-newcomer">
          <Plus aria-hidden="true" />
        </span>
        <bdi>{t("story.add")}</bdi>
      </button>
    </li>
  );
}

export function StoryScene({ scene, story, gm }: { scene: Scene; story: Story; gm: boolean }) {
  const { cast, text } = story;
  return (
    <section class="story" aria-label={sceneName(scene)}>
      <SteadyBackdrop {...story} />
      {(gm || cast.length > 0) && (
        <ul class="story-cast" aria-label={t("story.cast")} tabIndex={0}>
          {gm && <Newcomer scene={scene.id} />}
          {cast.map((each) => <Member key={each.id} scene={scene.id} member={each} gm={gm} />)}
        </ul>
      )}
      <div class="story-text" tabIndex={0}>
        <h2>{sceneName(scene)}</h2>
        {text && <p dir="auto">{text}</p>}
        {!text && gm && (
          <Button small onClick={() => openDialog(<StoryDialog id={scene.id} />)}>
            {t("story.add_text")}
          </Button>
        )}
      </div>
    </section>
  );
}

/** Faint, behind the line-up of a story's fight. */
export function FightBackdrop({ story }: { story: Story }) {
  return (
    <div class="story-behind">
      <SteadyBackdrop {...story} />
    </div>
  );
}
