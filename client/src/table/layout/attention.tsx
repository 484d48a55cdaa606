/** Telling someone who is not looking: the tab's title, a chime, and a screen reader. */
import { computed, useSignal, useSignalEffect } from "@preact/signals";
import { sound } from "../../ui/saved/preferences.ts";
import { t } from "../../ui/text.ts";
import { headline, myPrompts } from "../dock/my-prompts.ts";
import { plainWords } from "../feed/wording.tsx";
import { unread } from "../history/unread.ts";
import { chime } from "../sound/entries.tsx";
import { arrivals, table } from "../store.ts";

const KEPT_ANNOUNCEMENTS = 12;
const myMove = computed(() => myPrompts.value.length > 0);
let wasMyMove = false;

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
