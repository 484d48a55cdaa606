import { Eye, Plus } from "lucide-preact";
import { Button } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/loading/lazy.tsx";
import { t } from "../../ui/text.ts";
import type { Fighter, Tool } from "../game.ts";
import { sceneName } from "../map/names.ts";
import { privateScene } from "../open-scene.ts";
import { squadOf } from "../orders/state.ts";
import { send } from "../session/requests.ts";
import { sideName } from "../translated-names.ts";
import { control, isGm, me, ownerOf, roster, sideColour, stage } from "../store.ts";
import { FighterCard } from "./card.tsx";
import { SquadCard } from "./squad-card.tsx";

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
        {[...Map.groupBy(members, ({ id }) => squadOf(id)?.[0] ?? id)].map(([id, squad]) =>
          squad.length > 1
            ? <SquadCard key={id} members={squad.toSorted((one, other) => one.rank - other.rank)} />
            : <FighterCard key={id} fighter={squad[0]} />
        )}
      </ul>
    </div>
  );
}

/** One's own fighters and the party come first, so that no mob pushes them out of sight. */
function distance({ id, npc, benched }: Fighter): number {
  return me.value.fighters.includes(id) ? 0 : ownerOf(id) ? 1 : benched ? 4 : npc ? 3 : 2;
}

function Sides({ cast }: { cast: Fighter[] }) {
  const nearest = cast.toSorted((one, other) => distance(one) - distance(other));
  return (
    <>
      {[...Map.groupBy(nearest, ({ side }) => side)].map(([side, members]) => (
        <Side key={side} name={side} members={members} />
      ))}
    </>
  );
}

function Folded({ summary, cast }: { summary: string; cast: Fighter[] }) {
  return (
    <details class="other-scene">
      <summary>{summary}</summary>
      <Sides cast={cast} />
    </details>
  );
}

function isUnpicked({ id, hidden, benched }: Fighter): boolean {
  return benched && !hidden && !ownerOf(id) && control.value.offered.includes(id);
}

function isShelved({ id, hidden, benched }: Fighter): boolean {
  return hidden && benched && !ownerOf(id);
}

/** Only a GM's view says which scene a fighter belongs to. */
export function Roster() {
  const { scenes, shown } = stage.value;
  const open = (isGm.value && privateScene.value) || shown;
  const unpicked = roster.value.filter(isUnpicked);
  const cast = roster.value.filter((each) => !isUnpicked(each));
  const byScene = Map.groupBy(cast, ({ id, scene }) => (!ownerOf(id) && scene) || open);
  const here = byScene.get(open) ?? [];
  const shelved = here.filter(isShelved);
  const others = Object.values(scenes).filter(({ id }) => id !== open && byScene.has(id))
    .sort((one, other) => one.rank - other.rank);
  return (
    <section class="roster pane stack" aria-label={t("table.fighters")} tabIndex={0}>
      <Sides cast={here.filter((each) => !isShelved(each))} />
      {roster.value.length === 0 && (
        <p class="empty">{t(isGm.value ? "roster.empty_gm" : "roster.empty")}</p>
      )}
      {isGm.value && <AddFightersButton />}
      {unpicked.length > 0 && (
        <Folded summary={t("roster.unpicked", { count: unpicked.length })} cast={unpicked} />
      )}
      {shelved.length > 0 && (
        <Folded summary={t("roster.shelved", { count: shelved.length })} cast={shelved} />
      )}
      {others.map((scene) => {
        const cast = byScene.get(scene.id)!;
        const summary = t("roster.other_scene", { name: sceneName(scene), count: cast.length });
        return <Folded key={scene.id} summary={summary} cast={cast} />;
      })}
    </section>
  );
}
