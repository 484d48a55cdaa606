/** The line being written, what the menu says of it, and sending it. */
import { storedInTab } from "../../ui/saved/stored.ts";
import { send } from "../session/requests.ts";
import { events, isGm, me } from "../store.ts";
import { voices } from "./voices.tsx";

const LIMIT = 2000;

export const typed = storedInTab("chat", "");
export const hearer = storedInTab("hearer", "");
export const speaker = storedInTab("speaker", "");
/** The command that the menu puts before the next line. */
export const manner = storedInTab("manner", "");

function prefix(): string {
  return manner.value && !/^\s*[/／]/.test(typed.value) ? `/${manner.value} ` : "";
}

export function room(): number {
  return LIMIT - prefix().length;
}

/** Whoever last whispered to this viewer. */
function whisperer(): string | undefined {
  const { seat } = me.value;
  const latest = events.value.findLast(({ facts }) =>
    facts.seat !== seat && (facts.to === seat || (isGm.value && facts.to === "gm"))
  );
  return latest?.facts.role === "gm" && !isGm.value ? "gm" : latest?.facts.seat as string;
}

/** Alone, `/ooc` and `/ic` set the menu. */
function switchCharacter(text: string): boolean {
  const command = /^\s*[/／](ooc|ic)\s*$/i.exec(text)?.[1].toLowerCase();
  const own = voices.value.find(({ id }) => me.value.fighters.includes(id));
  if (command === "ooc") speaker.value = "";
  else if (command && own) speaker.value ||= own.id;
  else return false;
  return true;
}

export async function speak(): Promise<void> {
  const [text, command, how] = [typed.value, prefix(), manner.value];
  if (!text.trim()) return;
  typed.value = manner.value = "";
  if (switchCharacter(text)) return;
  const to = /^\s*[/／]reply\b/i.test(text) ? whisperer() : hearer.value || undefined;
  const line = { text: command + text.trim(), to, speaker: speaker.value || undefined };
  if (await send({ kind: "chat", ...line }) || typed.value) return;
  typed.value = text;
  manner.value = how;
}
