/** Keeps the page's one player on the track that is due, at the place that is due. */
import { effect, signal } from "@preact/signals";
import { t } from "../../ui/text.ts";
import { toast } from "../../ui/toasts.tsx";
import { shown } from "../store.ts";
import type { Output } from "./output.ts";
import { type Due, due, themesOf } from "./programme.ts";
import { volumes } from "./settings.ts";
import type { Source } from "./source.ts";

const CHECK_MS = 500;
const RETRY_MS = 20_000;
/** Seeking is heard, so a smaller error is left alone. */
const DRIFT_SECONDS = 0.75;
const FADE_SECONDS = 1.5;

/** Tracks need the table's key, so the player cannot fetch them itself. */
export class Tracks {
  private readonly asked = new Set<string>();
  private readonly urls = signal<Record<string, string | undefined>>({});

  constructor(readonly source: Source) {}

  /** Undefined until it has arrived. */
  url(id: string): string | undefined {
    if (!this.asked.has(id)) {
      this.asked.add(id);
      this.source.track(id).then(
        (blob) => this.urls.value = { ...this.urls.value, [id]: URL.createObjectURL(blob) },
        () => setTimeout(() => this.asked.delete(id), RETRY_MS),
      );
    }
    return this.urls.value[id];
  }
}

/** Hearing is not linear. */
export function gainOf(volume: number): number {
  return (volume / 100) ** 2;
}

function dueNow({ source }: Tracks): Due | undefined {
  const now = source.now();
  if (now === undefined) return undefined;
  return due(shown.value!, {
    now,
    musicSince: source.musicSince(),
    fightSince: source.fightSince(),
  });
}

function follow(player: HTMLAudioElement, url: string, { elapsed }: Due): void {
  if (player.src !== url) player.src = url;
  const { duration, currentTime, seeking, paused } = player;
  if (!duration || seeking) return;
  const place = elapsed % duration;
  const off = Math.abs(place - currentTime);
  if (Math.min(off, duration - off) > DRIFT_SECONDS) player.currentTime = place;
  // A refusal is tried again at the next check.
  if (paused) player.play().catch(() => {});
}

/** Returns a function that stops it. */
export function playMusic({ player }: Output, level: GainNode, tracks: Tracks): () => void {
  const checks = signal(0);
  const timer = setInterval(player.onloadedmetadata = () => checks.value++, CHECK_MS);
  player.loop = true;
  player.onerror = () => toast(t("sound.unplayable"), "bad");
  const stop = effect(() => {
    checks.value;
    const wanted = volumes.music.value ? dueNow(tracks) : undefined;
    const url = wanted && tracks.url(wanted.track);
    const fade = url ? Math.min(1, wanted.left / FADE_SECONDS) : 0;
    level.gain.setTargetAtTime(gainOf(volumes.music.value) * fade, level.context.currentTime, 0.2);
    // A theme is short, so it must be here before the bell.
    if (volumes.music.value) themesOf(shown.value!).forEach((id) => tracks.url(id));
    url ? follow(player, url, wanted) : player.pause();
  });
  return () => {
    stop();
    clearInterval(timer);
    player.pause();
  };
}
