/** The Overlord's side of the table: building opposition from the party, and marshalling it. */
import { useSignal } from "@preact/signals";
import { PenLine, Plus, Scale, Telescope } from "lucide-preact";
import { ForecastDialog } from "../../../table/forecast/forecast.tsx";
import { send, useQuery } from "../../../table/session/requests.ts";
import { privateScene } from "../../../table/open-scene.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog, openDialog } from "../../../ui/dialog.tsx";
import { bound, CheckField, TextField } from "../../../ui/forms/fields.tsx";
import { t } from "../../../ui/text.ts";
import { NewVillain } from "../characters/villain.tsx";
import { hideAndBench, slayerState, warriors } from "../state.ts";
import { UnitCount } from "../tracker/scene-status.tsx";
import type { Challenge } from "../wire.gen.ts";
import { Unit } from "./unit.tsx";
import { reveal, WHEREABOUTS, whereabouts } from "./whereabouts.ts";

const FOES = ["mob", "lots", "named"] as const;

/** Where and how new foes arrive. */
interface Arrival {
  scene?: string;
  hidden: boolean;
}

function Balance({ challenge, arrival }: { challenge?: Challenge; arrival: Arrival }) {
  const { players } = slayerState.value;
  const { units } = challenge ?? slayerState.value;
  const verdict = !units ? "none" : units < players ? "few" : units > players ? "many" : "even";
  return (
    <div class="notice row">
      <div class="grow sl-roomy">
        <h3>
          <UnitCount units={units} />
        </h3>
        <p>{t(`slayer.foes.${verdict}`)}</p>
        {challenge && <small>{t("slayer.foes.party", { ...challenge.party })}</small>}
      </div>
      <Button
        tone="primary"
        icon={Scale}
        disabled={units >= Math.max(1, players)}
        onClick={() => send({ kind: "match_party", ...arrival })}
      >
        {t("slayer.foes.match")}
      </Button>
      {units > 0 && !arrival.scene && (
        <Button
          icon={Telescope}
          onClick={() => openDialog(<ForecastDialog />)}
        >
          {t("forecast.title")}
        </Button>
      )}
    </div>
  );
}

function Spawner({ arrival }: { arrival: Arrival }) {
  const name = useSignal("");
  const spawn = async (foe: typeof FOES[number]) => {
    const named = name.value.trim() || undefined;
    if (await send({ kind: "spawn", foe, name: named, ...arrival })) name.value = "";
  };
  return (
    <div class="row sl-controls">
      <TextField
        label={t("slayer.foes.new")}
        placeholder={t("slayer.foes.new_name")}
        maxLength={55}
        {...bound(name)}
      />
      {FOES.map((foe) => (
        <Button
          key={foe}
          icon={Plus}
          onClick={() => spawn(foe)}
        >
          {t(`slayer.foe.${foe}`)}
        </Button>
      ))}
      <Button icon={PenLine} onClick={() => openDialog(<NewVillain />)}>
        {t("slayer.tool.villain")}
      </Button>
    </div>
  );
}

export function Opposition() {
  const hidden = useSignal(false);
  const arrival = { scene: privateScene.value, hidden: hidden.value };
  const challenge = useQuery({ kind: "size_up", scene: arrival.scene }, warriors.value);
  const npcs = warriors.value.filter(({ npc }) => npc);
  const groups = Map.groupBy(npcs, whereabouts);
  return (
    <Dialog title={t("slayer.tool.opposition")} wide>
      <Balance challenge={challenge} arrival={arrival} />
      <Spawner arrival={arrival} />
      <CheckField label={t("slayer.foes.ambush")} {...bound(hidden)} />
      {WHEREABOUTS.filter((name) => groups.has(name)).map((name) => (
        <div key={name} class="stack">
          <div class="row">
            <h3 class="grow">{t(`slayer.foes.${name}`)}</h3>
            {name === "in_scene" && (
              <Button small onClick={() => hideAndBench(groups.get(name)!)}>
                {t("slayer.foes.all_to_roster")}
              </Button>
            )}
            {name === "lurking" && !arrival.scene && (
              <Button
                small
                onClick={() => reveal(groups.get(name)!)}
              >
                {t("slayer.foes.reveal_all")}
              </Button>
            )}
          </div>
          {groups.get(name)!.map((unit) => (
            <Unit
              key={unit.id}
              unit={unit}
              peers={groups.get(name)!}
              boosts={challenge?.boosts[unit.id] ?? []}
              merges={challenge?.merges[unit.id] ?? []}
            />
          ))}
        </div>
      ))}
    </Dialog>
  );
}
