/** A replay's controls. The momentum graph is its scrubber. */
import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../../ui/button.tsx";
import { language } from "../../ui/loading/catalogue.ts";
import { SelectField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import { Momentum } from "../story/momentum.tsx";
import type { Player } from "./player.ts";

const SPEEDS = [0.5, 1, 2, 4, 8];
const USES_SPACE = "dialog, button, summary, select, input:not([type=range]), [role=button]";
const USES_ARROWS = "dialog, select, input, [role=tab], .map, .numbers";

type Props = { player: Player };

function progress({ position, last }: Player): string {
  return t("show.progress", { step: position.value + 1, steps: last + 1 });
}

function Scrubber({ player }: Props) {
  const span = player.last || 1;
  return (
    <Momentum story={player.story} place={(seq) => player.positionOf(seq) / span}>
      <span class="playhead" style={{ left: `${player.position.value / span * 100}%` }} />
      <input
        type="range"
        max={player.last}
        value={player.position.value}
        aria-label={t("show.position")}
        aria-valuetext={progress(player)}
        onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
      />
    </Momentum>
  );
}

/** It stays focusable at either end, so that a keyboard's place is not lost. */
function Jump({ player, to, ...look }: Props & { to?: number; icon: typeof Play; label: string }) {
  const stuck = to === undefined || to < 0 || to > player.last;
  return <IconButton {...look} aria-disabled={stuck} onClick={() => stuck || player.seek(to)} />;
}

/** Keys work unless the control that has the focus has its own use for them. */
function listenForKeys(player: Player): () => void {
  const acts: Record<string, () => void> = {
    " ": () => player.toggle(),
    ArrowLeft: () => player.seek(player.position.value - 1),
    ArrowRight: () => player.seek(player.position.value + 1),
  };
  const press = (event: KeyboardEvent) => {
    const { key, altKey, metaKey } = event;
    const busy = (event.target as Element).closest(key === " " ? USES_SPACE : USES_ARROWS);
    if (busy || altKey || metaKey || !acts[key]) return;
    event.preventDefault();
    acts[key]();
  };
  addEventListener("keydown", press);
  return () => removeEventListener("keydown", press);
}

export function PlaybackControls({ player }: Props) {
  useEffect(() => listenForKeys(player), []);
  const [now, playing] = [player.position.value, player.playing.value];
  const speeds = SPEEDS.map((speed) => ({
    value: `${speed}`,
    label: `${speed.toLocaleString(language.value)}×`,
  }));
  return (
    <>
      <Scrubber player={player} />
      <div class="transport" role="group" aria-label={t("show.controls")}>
        <small class="muted">{progress(player)}</small>
        <div>
          <Jump
            player={player}
            to={player.highlight(-1)}
            icon={SkipBack}
            label={t("show.earlier")}
          />
          <Jump player={player} to={now - 1} icon={ChevronLeft} label={t("show.back")} />
          <IconButton
            tone="primary"
            icon={playing ? Pause : Play}
            label={t(playing ? "show.pause" : "show.play")}
            onClick={() => player.toggle()}
          />
          <Jump player={player} to={now + 1} icon={ChevronRight} label={t("show.forward")} />
          <Jump
            player={player}
            to={player.highlight(1)}
            icon={SkipForward}
            label={t("show.later")}
          />
        </div>
        <SelectField
          label={t("show.speed")}
          hideLabel
          value={`${player.speed.value}`}
          choices={speeds}
          onChange={(speed) => player.speed.value = Number(speed)}
        />
      </div>
    </>
  );
}
