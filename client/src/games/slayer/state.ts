/** The table's signals, with this game's types. */
import { computed } from "@preact/signals";
import { isPresent } from "../../table/fighters/present.ts";
import type { Fighter } from "../../table/game.ts";
import { send } from "../../table/session/requests.ts";
import { translatedName } from "../../table/translated-names.ts";
import { fight, gameState, me, roster, shown } from "../../table/store.ts";
import type { SlayerStateView, WarriorView } from "./wire.gen.ts";

export type Warrior = Fighter<WarriorView>;

export const slayerState = computed<SlayerStateView>(() => {
  const state = gameState.value as unknown as SlayerStateView;
  return {
    ...state,
    place: translatedName("demo", state.place),
    stakes: translatedName("demo", state.stakes),
  };
});

/** A Trait or Signature. Its key has the name that the server stores, not the one that is drawn. */
export function roleText(id: string, text: string): string {
  return translatedName(shown.value?.fighters[id]?.name, text);
}

export const warriors = computed(() => roster.value as unknown as Warrior[]);
export const present = computed(() => warriors.value.filter(isPresent));
export const heroes = computed(() => present.value.filter(({ npc }) => !npc));

const myHeroes = computed(() => heroes.value.filter(({ id }) => me.value.fighters.includes(id)));
const calm = computed(() => fight.value.status !== "running");

/** The player's hero whose sheet has a lesson waiting, or the chance to ask for one. */
export const trainee = computed(() => {
  const { act, phase } = slayerState.value;
  const timely = phase === "framing" || (act === "improvement" && phase !== "voting" && calm.value);
  return timely ? myHeroes.value.find(({ details }) => details.humbled) : undefined;
});

/** The player's hero, while the next story is being cast. */
export const heroToRecast = computed(() => {
  const { story, act } = slayerState.value;
  return story > 1 && act === "opening" && calm.value ? myHeroes.value[0] : undefined;
});

export const directing = computed(() => {
  const { phase, setter } = slayerState.value;
  return phase === "developing" && calm.value && me.value.fighters.includes(setter ?? "");
});

/** Benched as well as hidden, so that no ambush or forecast takes them for part of the scene. */
export function hideAndBench(foes: Warrior[]) {
  const fighters = foes.map(({ id }) => id);
  return send({ kind: "set_fighters", fighters, hidden: true, benched: true });
}

export function warrior(id: string | null | undefined): Warrior | undefined {
  return warriors.value.find((each) => each.id === id);
}
