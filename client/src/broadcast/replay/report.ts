/** A match report in Markdown. */
import type { EventView } from "../../net/wire.gen.ts";
import { inWords, plainWords, wordingOf } from "../../table/feed/wording.tsx";
import { outcome } from "../../table/outcome.ts";
import { fighterName, sideName } from "../../table/translated-names.ts";
import { language } from "../../ui/loading/catalogue.ts";
import { t } from "../../ui/text.ts";
import { commentator } from "../commentary.ts";
import { entrantsOf } from "../story/store.ts";
import { callOf, praiseOf, shoutOf } from "../story/words.ts";
import type { Player } from "./player.ts";
import { titleOf } from "./recording.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** One line that is no markup: not inline, not as a bare link, and not at the start of a block. */
function plain(text: string): string {
  return text.replace(/\s+/g, " ").trim()
    .replace(/[\\`*_[\]|~#$@]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, "\\$&")
    .replace(/[&<>]/g, (mark) => ENTITIES[mark]);
}

function section(title: string, lines: string[]): string[] {
  return lines.length ? [`## ${plain(t(title))}`, lines.join("\n").trim()] : [];
}

function numbers({ story, views }: Player): string[] {
  const names = commentator.value.numbers;
  const row = (cells: string[]) => `| ${cells.join(" | ")} |`;
  const fighters = entrantsOf(views.at(-1)!, story);
  const heads = ["show.fighter", "show.side", ...names.map((name) => `show.number.${name}`)];
  return [
    row(heads.map((key) => plain(t(key)))),
    row(["---", "---", ...names.map(() => "---:")]),
    ...fighters.map(({ id, name, side }) =>
      row([
        plain(fighterName(name)),
        plain(sideName(side)),
        ...names.map((each) => story.figure(id, each)),
      ])
    ),
  ];
}

function playByPlay(event: EventView): string[] {
  const tone = wordingOf(event)?.tone;
  if (!tone || tone === "quiet") return [];
  const words = plain(plainWords(event));
  return [tone === "heading" ? `\n### ${words}\n` : `- ${words}`];
}

export function matchReport(player: Player): string {
  const { recording, story: { bestMove, moments } } = player;
  const day = new Date(recording.began).toLocaleDateString(language.value, { dateStyle: "long" });
  const highlights = moments.map((moment) =>
    `- **${plain(shoutOf(moment))}** ${plain(inWords(callOf(moment)))}`
  );
  const events = recording.frames.flatMap((frame) => frame.events);
  const blocks = [
    `# ${plain(titleOf(recording))}`,
    plain(`${recording.view.table.name} · ${day}`),
    `**${plain(recording.over ? outcome(recording, events) : t("show.unfinished"))}**`,
    ...section("show.best", bestMove ? [plain(inWords(praiseOf(bestMove)))] : []),
    ...section("show.numbers", numbers(player)),
    ...section("show.highlights", highlights),
    ...section("show.play_by_play", events.flatMap(playByPlay)),
  ];
  return `${blocks.join("\n\n").replace(/\n{3,}/g, "\n\n")}\n`;
}
