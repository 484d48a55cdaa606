import { Megaphone, Play, Plus } from "lucide-preact";
import { type GameModule, importGame } from "../table/game.ts";
import { Button } from "../ui/button.tsx";
import { fetchCatalogue } from "../ui/loading/catalogue.ts";
import { openDialog } from "../ui/dialog.tsx";
import { stored } from "../ui/saved/stored.ts";
import { t } from "../ui/text.ts";
import { busy, createLesson, createTable } from "./hosting.ts";
import { NameDialog } from "./name-dialog.tsx";

export interface GameSummary {
  id: string;
  title: string;
  tagline: string;
  guided: boolean;
  Cover: GameModule["Cover"];
}

export async function loadGameSummary(id: string): Promise<GameSummary> {
  const [{ Cover }, words] = await Promise.all([importGame(id), fetchCatalogue(id)]);
  const { "game.title": title = id, "game.tagline": tagline = "" } = words;
  return {
    id,
    title: String(title),
    tagline: String(tagline),
    guided: "guide.offer" in words,
    Cover,
  };
}

function NewTable({ id, title }: GameSummary) {
  return (
    <NameDialog
      title={t("home.new_table_of", { game: title })}
      label={t("home.table_name")}
      hint={t("home.table_hint")}
      verb={t("home.create")}
      onName={(name) => createTable(id, name, false)}
    />
  );
}

const ownName = stored("name", "");

function AskName({ then }: { then: () => unknown }) {
  return (
    <NameDialog
      title={t("guide.learn")}
      label={t("join.name")}
      verb={t("guide.begin")}
      onName={(name) => (ownName.value = name) && then()}
    />
  );
}

export function Poster({ summary, hosting }: { summary: GameSummary; hosting: boolean }) {
  const { id, title, tagline, guided, Cover } = summary;
  const begin = () => createLesson(id, t("guide.table_name", { game: title }));
  const learn = () => ownName.value ? begin() : openDialog(<AskName then={begin} />);
  const demo = () => createTable(id, t("home.demo_name", { game: title }), true);
  return (
    <article class="poster" data-game={id} aria-label={title}>
      <div class="poster-art" aria-hidden="true">{Cover && <Cover />}</div>
      <div class="poster-bill stack">
        <h2>{title}</h2>
        <p class="muted grow">{tagline}</p>
        {hosting && (
          <div class="row">
            <Button tone="primary" icon={Play} disabled={busy.value} onClick={demo}>
              {t("home.demo")}
            </Button>
            {guided && (
              <Button icon={Megaphone} disabled={busy.value} onClick={learn}>
                {t("guide.learn")}
              </Button>
            )}
            <Button icon={Plus} onClick={() => openDialog(<NewTable {...summary} />)}>
              {t("home.new_table")}
            </Button>
          </div>
        )}
      </div>
    </article>
  );
}
