/** A control declares its own key in `aria-keyshortcuts`; pressing the key presses the control. */
import { shortcuts } from "../../ui/saved/preferences.ts";

const TYPING = "input:not([type=radio], [type=checkbox]), textarea, select";

function press(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey, repeat, isComposing, defaultPrevented } = event;
  if (!shortcuts.value || ctrlKey || metaKey || altKey || repeat) return;
  if (isComposing || defaultPrevented || document.querySelector("dialog[open]")) return;
  if (key !== "Escape" && (event.target as Element).matches(TYPING)) return;
  const selector = `[aria-keyshortcuts="${CSS.escape(key)}" i]:not(:disabled)`;
  const control = document.querySelector<HTMLElement>(selector);
  if (!control) return;
  event.preventDefault();
  control.focus();
  control.click();
}

export function listenForShortcuts(): () => void {
  addEventListener("keydown", press);
  return () => removeEventListener("keydown", press);
}
