import { Eye, Plus } from "lucide-preact";
import { Button } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { t } from "../../ui/text.ts";
import type { Fighter, Tool } from "../game.ts";
import { send } from "../session/requests.ts";
import { sideName } from "../translated-names.ts";
import { isGm, me, ownerOf, roster, sideColour } from "../store.ts";
import { FighterCard } from "./card.tsx";

const AddFighters = lazy(async () => (await import("./add.tsx")).AddFighters);

export const addFighters: Tool = { label: "roster.add", icon: Plus, Dialog: AddFighters };

export function AddFightersButton({ label = t("roster.add") }: { label?: string }) {
  return <Button icon={Plus} onClick={() => openDialog(<AddFighters />)}>{label}</Button>;
}

function Side({ name, members }: { name: string; members: Fighter[] }) {
  const lurking = members.filter(({ hidden, offstage, benched }) => hidden && !offstage && !benched)
    .map(({ id }) => id);
  const reveal = () => send({ kind: "set_fighters", fighters: lurking, hidden: false });
  return (
    <div class="side">
      <div class="row">
        <h2 class="grow" style={{ color: sideColour(name) }}>{sideName(name)}</h2>
        {isGm.value && lurking.length > 0 && (
          <Button small icon={Eye} onClick={reveal}>
            {t("roster.reveal", { count: lurking.length })}
          </Button>
        )}
      </div>
      <ul class="grid">
        {members.map((fighter) => <FighterCard key={fighter.id} fighter={fighter} />)}
      </ul>
    </div>
  );
}

/** One's own fighters and the other players' come first, so that no mob pushes them out of sight. */
function distance({ id, offstage, benched }: Fighter): number {
  return me.value.fighters.includes(id) ? 0 : ownerOf(id) ? 1 : offstage || benched ? 3 : 2;
}

export function Roster() {
  const nearest = roster.value.toSorted((one, other) => distance(one) - distance(other));
  const bySide = Map.groupBy(nearest, ({ side }) => side);
  return (
    <section class="roster pane" aria-label={t("table.fighters")} tabIndex={0}>
      {[...bySide].map(([side, members]) => <Side key={side} name={side} members={members} />)}
      {bySide.size === 0 && (
        <p class="empty">{t(isGm.value ? "roster.empty_gm" : "roster.empty")}</p>
      )}
      {isGm.value && <AddFightersButton />}
    </section>
  );
}
