import { signal } from "@preact/signals";
import { CircleCheck, TriangleAlert } from "lucide-preact";

interface Toast {
  text: string;
  tone: "good" | "bad";
}

const SHOWN_MS = { good: 3000, bad: 9000 };
const toasts = signal<Toast[]>([]);

/** Returns a way to take it down early. */
export function toast(text: string, tone: Toast["tone"] = "good"): () => void {
  const added = { text, tone };
  toasts.value = [...toasts.value.filter((other) => other.text !== text).slice(-2), added];
  const takeDown = () => void (toasts.value = toasts.value.filter((other) => other !== added));
  setTimeout(takeDown, SHOWN_MS[tone]);
  return takeDown;
}

export function Toasts() {
  return (
    <div class="toasts" role="status">
      {toasts.value.map(({ text, tone }) => (
        <p key={text} class={`toast ${tone}`}>
          {tone === "bad" ? <TriangleAlert /> : <CircleCheck />}
          {text}
        </p>
      ))}
    </div>
  );
}
