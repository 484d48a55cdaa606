/** A night, or the whole campaign, as a Markdown file in the viewer's language. */
import type { EventView } from "../../net/wire.gen.ts";
import { download } from "../../ui/forms/files.tsx";
import { t } from "../../ui/text.ts";
import { drawn } from "../feed/cards.ts";
import { plainWords, wordingOf } from "../feed/wording.tsx";
import { table } from "../store.ts";
import { dateOf, timeOf } from "./dates.ts";
import { beginsNight } from "./nights.ts";
import { eventsFrom } from "./pages.ts";

async function startOfNight(event: EventView): Promise<EventView> {
  for await (const earlier of eventsFrom("before", { before: event.seq })) {
    if (beginsNight(event, earlier)) break;
    event = earlier;
  }
  return event;
}

/** Whatever people typed must stay text, and inside its own item of the list. */
function escaped(text: string): string {
  return text.replace(/[\\`*_<>[\]&#|~]/g, "\\$&").replace(/\s*[\r\n]\s*/g, " / ");
}

function lineOf(event: EventView): string {
  const { facts } = event;
  const name = facts.to === "gm" ? t("dock.the_gm") : facts.to_name as string | undefined;
  const privacy = name ? t("feed.whisper", { name }) : t("feed.private");
  const note = event.private ? `*(${escaped(privacy)})* ` : "";
  const words = escaped(plainWords(event).trim());
  const loud = ["heading", "big"].includes(wordingOf(event)!.tone);
  return `- ${timeOf(event)} ${note}${loud ? `**${words}**` : words}\n`;
}

/** With an event, its night. Throws a Refusal. */
export async function downloadLog(within?: EventView): Promise<void> {
  const first = within && await startOfNight(within);
  const lines = [`# ${escaped(table.value.name)}\n`];
  let last: EventView | undefined;
  for await (const told of eventsFrom("after", { after: first ? first.seq - 1 : 0 })) {
    if (beginsNight(told, last)) {
      if (first && last) break;
      lines.push(`\n## ${dateOf(told)}\n\n`);
    }
    lines.push(...drawn([last = told]).filter(wordingOf).map(lineOf));
  }
  // Canada writes dates so that files sort by them.
  const day = first ? ` ${new Date(first.at!).toLocaleDateString("en-CA")}` : "";
  download(`${table.value.name}${day}.md`, new Blob(lines, { type: "text/markdown" }));
}
