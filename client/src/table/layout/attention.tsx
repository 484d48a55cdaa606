/** Telling someone who is not looking: the tab's title, a chime, and a screen reader. */
import { computed, useSignal, useSignalEffect } from "@preact/signals";
import { sound } from "../../ui/saved/preferences.ts";
import { t } from "../../ui/text.ts";
import { headline, myPrompts } from "../dock/my-prompts.ts";
import { plainWords } from "../feed/wording.tsx";
import { unread } from "../history/unread.ts";
import { arrivals, table } from "../store.ts";

const KEPT_ANNOUNCEMENTS = 12;
const myMove = computed(() => myPrompts.value.length > 0);
let audio: AudioContext | undefined;
let wasMyMove = false;

export function chime(): void {
  // Browsers refuse sound until the page has been touched.
  if (!navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  const volume = new GainNode(audio, { gain: 0.15 });
  volume.gain.setTargetAtTime(0, audio.currentTime, 0.25);
  volume.connect(audio.destination);
  for (const frequency of [880, 1320, 2110]) {
    const partial = new OscillatorNode(audio, { frequency });
    partial.connect(volume);
    partial.start();
    partial.stop(audio.currentTime + 1.5);
  }
}

export function callAttention(): void {
  const title = t(myMove.value ? "title.my_move" : "title.table", { name: table.value.name });
  document.title = unread.value ? `(${unread.value}) ${title}` : title;
  if (myMove.value && !wasMyMove && sound.peek()) chime();
  wasMyMove = myMove.value;
}

export function Announcer() {
  const spoken = useSignal<{ id: number; text: string }[]>([]);
  const announce = (text: string) => {
    const earlier = spoken.peek().slice(1 - KEPT_ANNOUNCEMENTS);
    if (text) spoken.value = [...earlier, { id: (earlier.at(-1)?.id ?? 0) + 1, text }];
  };
  useSignalEffect(() =>
    arrivals.subscribe((events) => announce(events.map(plainWords).join(" ").trim()))
  );
  useSignalEffect(() =>
    // A moment later, so that results are read before the question that follows them.
    headline.subscribe((text) => queueMicrotask(() => announce(text)))
  );
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label={t("table.announcements")}>
      {spoken.value.map(({ id, text }) => <p key={id}>{text}</p>)}
    </div>
  );
}
