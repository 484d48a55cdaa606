/** What every page has of sound. The rest is fetched when there is first something to hear. */
import { computed, effect, signal } from "@preact/signals";
import { Volume2, VolumeX } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../../ui/button.tsx";
import { t } from "../../ui/text.ts";
import { onBeat } from "../motion/beats.ts";
import { noise } from "../session/requests.ts";
import { shown } from "../store.ts";
import { openOnTaps, openOutput, output, prepareOutput, toggleMute } from "./output.ts";
import { muted } from "./settings.ts";
import type { Sound } from "./start.ts";
import type { Source } from "./source.ts";

/** A replay sets this, since it has its own time and files. */
export const replaySource = signal<Source>();
let sound: Promise<Sound> | undefined;
/** Taking a seat is a tap too, though it comes before the table. */
let tapped = false;
addEventListener("click", () => tapped = true, { once: true, capture: true });

/** If it cannot be fetched, the table plays without it and tries again at the next sound. */
function withSound(use?: (sound: Sound) => void): void {
  if (!output.peek()) return;
  sound ??= import("./start.ts").then(({ startSound }) => startSound(replaySource.peek()));
  sound.then(use, (error) => {
    sound = undefined;
    console.warn("Sound did not load", error);
  });
}

export function chime(): void {
  withSound(({ chime }) => chime());
}

const audible = computed(() => {
  const { fight, fighters, stage } = shown.value!;
  const music = stage.scenes[stage.shown].music || Object.values(fighters).some((f) => f.theme);
  return fight.status === "running" || !!music || !!noise.value;
});

/** For a page that shows a table. `untouched` is for one that nobody can tap. */
export function useSound(untouched = false): void {
  useEffect(() => {
    const stops = [
      openOnTaps(),
      effect(() => void (output.value && audible.value && withSound())),
      onBeat((beat) => {
        const [at, { kind }] = [performance.now(), beat.event];
        const heard = kind === "table.roll" || !kind.startsWith("table.");
        if (heard && beat.pace !== "skipped") withSound(({ play }) => play(beat, at));
      }),
    ];
    if (untouched || tapped) openOutput();
    else prepareOutput();
    return () => stops.forEach((stop) => stop());
  }, []);
}

export function MuteButton() {
  return (
    <IconButton
      icon={muted.value ? VolumeX : Volume2}
      label={t("sound.mute")}
      aria-pressed={muted.value}
      onClick={toggleMute}
    />
  );
}
