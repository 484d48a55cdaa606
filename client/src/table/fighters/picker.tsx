import { computed, signal } from "@preact/signals";
import { Eye } from "lucide-preact";
import { Button } from "../../ui/button.tsx";
import { list, t } from "../../ui/text.ts";
import { game } from "../game.ts";
import { send } from "../session/requests.ts";
import { control, me, ownerOf, presence, previewed, roster } from "../store.ts";
import { ToolButtons } from "../layout/tool-button.tsx";
import { FighterTile } from "./tile.tsx";

export const justWatching = signal(false);

export const choosing = computed(() =>
  me.value.role === "player" && !me.value.fighters.length && !justWatching.value && !previewed.value
);

/** A seat belongs to a browser, so someone on a new device arrives as a stranger. */
function Returning() {
  const left = roster.value.filter(({ id }) => {
    const owner = ownerOf(id);
    return owner?.role === "player" && !presence.value.seats.includes(owner.id);
  });
  if (!left.length) return null;
  return (
    <p class="notice">{t("picker.returning", { names: list(left.map(({ name }) => name)) })}</p>
  );
}

export function Picker() {
  const { offered } = control.value;
  const free = roster.value.filter(({ id, npc, secret }) =>
    offered.includes(id) && !npc && !secret && !ownerOf(id)
  );
  return (
    <main class="picker">
      <h2>{t("picker.title")}</h2>
      <Returning />
      {free.length === 0 && <p class="notice">{t("picker.none")}</p>}
      <div class="tiles">
        {free.map((fighter) => (
          <FighterTile
            key={fighter.id}
            fighter={fighter}
            onClick={() => send({ kind: "claim", fighter: fighter.id })}
          />
        ))}
      </div>
      <div class="toolbox">
        <ToolButtons tools={game.value.makers} />
        <Button icon={Eye} onClick={() => justWatching.value = true}>{t("picker.watch")}</Button>
      </div>
    </main>
  );
}
