/**
 * While the dock would give away a roll that is still in the air, a button that skips ahead lies
 * over it. What is under it is only out of sight, so a screen reader has it at once.
 */
import { computed, effect, signal } from "@preact/signals";
import { Dices, FastForward } from "lucide-preact";
import { render } from "preact";
import type { EventView } from "../../net/wire.gen.ts";
import { t } from "../../ui/text.ts";
import { mainPrompt, myPrompts } from "../dock/my-prompts.ts";
import { awaitingNow, lag } from "../store.ts";
import type { Change } from "./beats.ts";
import { givesAway, type Thrown } from "./spoilers.ts";

/** A press that comes sooner than this after the dice land was meant for the cover. */
const REACTION_MS = 250;
const thrown = signal<Thrown[]>([]);

const inTheAir = computed(() =>
  thrown.value.filter(({ roll }) => lag.value?.unplayed.includes(roll))
);

const covered = computed(() =>
  inTheAir.value.some((each) => {
    const asked = mainPrompt.value ?? myPrompts.value[0];
    return (asked ? [asked] : awaitingNow.value).some((question) => givesAway(each, question));
  })
);

/** Call it before the change is drawn. */
export function awaitRolls(change: Change, rolls: EventView[]): void {
  thrown.value = [...inTheAir.peek(), ...rolls.map((roll) => ({ roll, change }))];
}

function uncover(): void {
  thrown.value = [];
}

function onKey(event: KeyboardEvent): void {
  if ((event.target as Element).matches("input, textarea")) return;
  // A digit is the key of a move that nobody has seen yet.
  if (/^\d$/.test(event.key)) event.preventDefault();
  uncover();
}

function Cover() {
  return (
    <button type="button">
      <span class="display">
        <Dices aria-hidden="true" /> {t("motion.rolling")}
      </span>{" "}
      <span class="button">
        <FastForward aria-hidden="true" /> {t("motion.skip")}
      </span>
    </button>
  );
}

export function coverDockDuringRolls(): void {
  const cover = Object.assign(document.createElement("div"), { className: "dock-cover" });
  render(<Cover />, cover);
  let lifting: ReturnType<typeof setTimeout> | undefined;
  effect(() => {
    const body = covered.value && document.querySelector<HTMLElement>(".dock-body");
    if (!body) return;
    clearTimeout(lifting);
    body.append(cover);
    body.dataset.rolling = "";
    body.scrollTop = 0;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener("keydown", onKey, options);
    body.addEventListener("click", uncover, options);
    body.addEventListener("focusin", ({ target }) => {
      if (!cover.contains(target as Node)) uncover();
    }, options);
    return () => {
      listening.abort();
      delete body.dataset.rolling;
      if (thrown.peek().length) lifting = setTimeout(() => cover.remove(), REACTION_MS);
      else cover.remove();
    };
  });
}
