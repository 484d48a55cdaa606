import { BookOpen } from "lucide-preact";
import type { Adventure } from "../net/http.ts";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/text.ts";
import { busy, startAdventure } from "./hosting.ts";
import type { GameSummary } from "./posters.tsx";

interface Props {
  adventures: Adventure[];
  games: GameSummary[];
}

export function Adventures({ adventures, games }: Props) {
  if (!adventures.length) return null;
  return (
    <section class="stack" aria-labelledby="adventures">
      <h2 id="adventures">{t("home.adventures")}</h2>
      <p class="muted">{t("home.adventures_about")}</p>
      <div class="grid posters">
        {adventures.map(({ id, game, title, about }) => (
          <article key={id} class="poster" data-game={game} aria-label={title}>
            <div class="poster-art">
              <img src={`api/adventures/${id}/cover`} alt="" loading="lazy" />
            </div>
            <div class="poster-bill stack">
              <small class="muted">
                {games.find((each) =>
                  each.id === game
                )?.title}
              </small>
              <h3>{title}</h3>
              <p class="muted grow">{about}</p>
              <Button
                tone="primary"
                icon={BookOpen}
                disabled={busy.value}
                onClick={() =>
                  startAdventure(game, id)}
              >
                {t("home.start_adventure")}
              </Button>
            </div>
          </article>
        ))}
      </div>
    </section>
  );
}
