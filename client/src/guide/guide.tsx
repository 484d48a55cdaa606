/** The coach where it is wanted, and an offer of it to a player who is new to this game. */
import { untracked, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { mainPrompt } from "../table/dock/my-prompts.ts";
import { me, previewed, table } from "../table/store.ts";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/loading/lazy.tsx";
import { has, t } from "../ui/text.ts";
import { coachAt, coached, isNewAt } from "./progress.ts";

const Coach = lazy(async () => (await import("./coach.tsx")).loadCoach());

const MOST_PROMPTS = 6;

/** Someone who plays on without an answer has given one, and a phone needs the room. */
function Offer() {
  const { id, game } = table.value;
  const prompts = useRef(new Set<string>());
  useSignalEffect(() => {
    if (mainPrompt.value) prompts.current.add(mainPrompt.value.id);
    else if (prompts.current.size >= MOST_PROMPTS) untracked(() => coachAt(game, null));
  });
  return (
    <aside class="banner" aria-label={t("guide.coach")}>
      {t("guide.offer")}
      <Button small onClick={() => coachAt(game, id)}>{t("guide.accept")}</Button>
      <Button small onClick={() => coachAt(game, null)}>{t("guide.decline")}</Button>
    </aside>
  );
}

export function Guide() {
  const { id, game } = table.value;
  if (previewed.value || !has("guide.offer")) return null;
  if (coached.value[game] === id) return <Coach />;
  if (game in coached.value || !isNewAt(id).value) return null;
  return me.value.role === "player" && me.value.fighters.length ? <Offer /> : null;
}
