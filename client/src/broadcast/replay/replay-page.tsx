import { Film } from "lucide-preact";
import type { ComponentChild } from "preact";
import { fragment } from "../../net/links.ts";
import { enterGame, game } from "../../table/game.ts";
import { pictures } from "../../table/map-link.ts";
import { replaySource } from "../../table/sound/entries.tsx";
import type { Source } from "../../table/sound/source.ts";
import { fight } from "../../table/store.ts";
import { t } from "../../ui/text.ts";
import { TitleCard } from "../card.tsx";
import { loadShow } from "../commentary.ts";
import { Verdict } from "../story/summary.tsx";
import { WatchLayout } from "../watch-layout.tsx";
import { Player } from "./player.ts";
import { fileIn, type Recording } from "./recording.ts";
import { soundSource } from "./replay-sound.ts";
import { PlaybackControls } from "./playback-controls.tsx";

/** Gives the page to a recording, cued at the fragment's `at`. */
export async function cue(recording: Recording, track: Source["track"]): Promise<Player> {
  await enterGame(recording.view.table.game);
  await loadShow();
  // These may ask the table for what they show, and a replay has no table.
  game.value = { ...game.value, Sheet: undefined, panels: [] };
  pictures.value = (id) => fileIn(recording.pictures, id);
  const player = new Player(recording);
  player.seek(player.positionOf(Number(fragment.get("at"))));
  replaySource.value = soundSource(player, track);
  return player;
}

function Ending() {
  if (fight.value.status !== "over") return null;
  return (
    <TitleCard title={t("show.after")}>
      <Verdict />
    </TitleCard>
  );
}

export function ReplayPage({ player, tools }: { player: Player; tools?: ComponentChild }) {
  const badge = (
    <p class="on-air recorded display">
      <Film /> {t("show.replay")}
    </p>
  );
  return (
    <WatchLayout badge={badge} tools={tools} cards={<Ending />}>
      <PlaybackControls player={player} />
    </WatchLayout>
  );
}
