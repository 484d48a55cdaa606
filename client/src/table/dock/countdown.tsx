import { useSignal } from "@preact/signals";
import { Timer } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../../ui/text.ts";
import { connection } from "../session/requests.ts";
import { awaitingNow } from "../store.ts";

function Seconds({ due }: { due: number }) {
  const left = () => Math.ceil(due - Date.now() / 1000 - (connection.peek()?.clockLead ?? 0));
  const count = useSignal(left());
  useEffect(() => {
    const ticking = setInterval(() => count.value = left(), 250);
    return () => clearInterval(ticking);
  }, []);
  return (
    <span class="chip" role="timer">
      <Timer /> {t("dock.seconds", { count: Math.max(0, count.value) })}
    </span>
  );
}

/** The time left before a timer answers for this fighter's player. */
export function Countdown({ who }: { who?: string | null }) {
  const due = awaitingNow.value.find((each) => each.who === who)?.due;
  return due ? <Seconds key={due} due={due} /> : null;
}
