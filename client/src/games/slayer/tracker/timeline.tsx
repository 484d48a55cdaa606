/** The coming ticks, with everyone standing on the one where they act. */
import { useComputed } from "@preact/signals";
import { Eye, Link, Shield, Sparkles, Zap } from "lucide-preact";
import { shortName } from "../../../table/fighters/copies.ts";
import { Portrait } from "../../../table/fighters/portrait.tsx";
import { say } from "../../../table/labels.ts";
import { awaiting, fight, sideColour } from "../../../table/store.ts";
import { Term } from "../../../ui/display/term.tsx";
import { t } from "../../../ui/text.ts";
import { conditions } from "../conditions.ts";
import { present, slayerState, type Warrior, warrior } from "../state.ts";

const FEWEST_TICKS = 9;
const MOST_TICKS = 24;
const NAMED_IN_A_STACK = 2;
const DRAWN_IN_A_STACK = 6;

/** Ticks from now, or undefined for someone who is not counting down. */
function waitOf({ details: { due, marks } }: Warrior): number | undefined {
  return due === null || marks.includes("immobilised") ? undefined : due - fight.value.round;
}

function Badges({ details }: Warrior) {
  const badges = [
    details.held_by.length > 0 && Link,
    details.stance && Shield,
    details.chain.length > 0 && Zap,
    (details.trigger !== null || details.marks.includes("ahead")) && Eye,
    details.marks.includes("signature") && Sparkles,
  ];
  return <span class="sl-badges">{badges.map((Icon, key) => Icon && <Icon key={key} />)}</span>;
}

interface StoneProps {
  fighter: Warrior;
  wait?: number;
  column: number;
  /** How many share its tick, and how many of those are drawn over it. */
  stack: number;
  over: number;
  /** Nobody is on the ticks either side, so the name may spread. */
  clear: boolean;
}

function Stone({ fighter, wait, column, stack, over, clear }: StoneProps) {
  const current = useComputed(() => deciding(fighter.id)).value;
  const when = wait === undefined ? "apart" : wait ? "later" : "now";
  const words = [
    t(`slayer.tick.${when}`, { name: fighter.name, count: wait }),
    ...conditions(fighter).map(([, each]) => each),
  ].join(" · ");
  const drawn = Math.min(stack, DRAWN_IN_A_STACK);
  if (over >= drawn) return <li class="unseen">{words}</li>;
  const undrawn = over ? 0 : stack - drawn;
  const row = (drawn - 1 - over) / Math.max(1, drawn - 1);
  const style = {
    translate: `${column * 100}% calc(${row} * var(--step))`,
    "--row": `${row}`,
    "--side": sideColour(fighter.side),
  };
  return (
    <li
      class="sl-stone"
      style={style}
      title={words}
      data-when={when}
      data-clear={clear}
      data-stacked={stack > 1}
      data-crowded={stack > NAMED_IN_A_STACK}
      aria-current={current}
    >
      <Portrait fighter={fighter} />
      <Badges {...fighter} />
      {undrawn > 0 && <b class="sl-more" aria-hidden="true">+{undrawn}</b>}
      <span class="sl-name" aria-hidden="true">{shortName(fighter)}</span>
      <span class="unseen">{words}</span>
    </li>
  );
}

function deciding(id: string): boolean {
  return awaiting.value.some(({ who }) => who === id);
}

/** What has been declared on this tick, any combo under way, and why several act together. */
function Caption({ due }: { due: Warrior[] }) {
  const notes = present.value.flatMap(
    ({ id, name, details: { declared, chain, chain_finished } }) => {
      const target = warrior(declared?.target)?.name;
      const code = target ? "slayer.tick.declared_at" : "slayer.tick.declared";
      if (declared && !deciding(id)) return t(code, { name, target, move: say(declared.move) });
      const combo = chain_finished ? "slayer.tick.chain_finished" : "slayer.tick.chain";
      return chain.length ? t(combo, { name, moves: chain.map(say).join(" » ") }) : [];
    },
  );
  const { opening, stakes } = slayerState.value;
  const ahead = due.some(({ details }) => details.marks.includes("ahead"));
  const count = due.filter(({ details }) => !details.marks.includes("behind")).length || due.length;
  const rule = opening ? "opening" : ahead ? "ahead" : count > 1 ? "together" : "alone";
  return (
    <p class="sl-caption">
      {notes.map((note, index) => <b key={index}>{note}</b>)}
      <Term name={`slayer.${rule}`}>{t(`slayer.tick.${rule}`, { count })}</Term>
      {stakes && <span class="roomy">{t("slayer.scene_status.stakes", { stakes })}</span>}
    </p>
  );
}

/** A phone has no room for names under the portraits, so they are listed in the order of acting. */
function Order({ stacks }: { stacks: Map<number, Warrior[]> }) {
  return (
    <p class="sl-order" aria-hidden="true">
      {[...stacks].sort(([one], [other]) => one - other).map(([column, stack]) => (
        <span key={column}>
          {stack.map((each) => (
            <b key={each.id} style={{ color: sideColour(each.side) }}>{shortName(each)}</b>
          ))}
        </span>
      ))}
    </p>
  );
}

export function Timeline() {
  const now = fight.value.round;
  const standing = present.value.filter(({ fallen }) => !fallen)
    .sort((one, other) => +other.npc - +one.npc);
  const longest = Math.max(...standing.map((each) => waitOf(each) ?? 0));
  const ticks = Math.min(Math.max(FEWEST_TICKS, longest + 1), MOST_TICKS);
  const columnOf = (each: Warrior) => {
    const wait = waitOf(each);
    return wait === undefined ? ticks : Math.min(wait, ticks - 1);
  };
  const stacks = Map.groupBy(standing, columnOf);
  const heads = Array.from({ length: ticks }, (_, wait) => wait);
  return (
    <div class="sl-ticks">
      <p class="sl-seal sl-great" key={now}>
        <small>{t("slayer.tick.tick")}</small> {now}
      </p>
      <div class="sl-timeline" style={{ "--columns": `${ticks + 1}` }}>
        <div class="sl-scale" aria-hidden="true">
          {heads.map((wait) => (
            <span key={now + wait} data-taken={stacks.has(wait)}>
              {wait ? now + wait : t("slayer.tick.head_now")}
            </span>
          ))}
          <span data-taken={stacks.has(ticks)}>
            {stacks.has(ticks) && t("slayer.tick.head_apart")}
          </span>
        </div>
        <ol>
          {standing.toSorted((one, other) => columnOf(one) - columnOf(other)).map((each) => (
            <Stone
              key={each.id}
              fighter={each}
              column={columnOf(each)}
              wait={waitOf(each)}
              stack={stacks.get(columnOf(each))!.length}
              over={stacks.get(columnOf(each))!.toReversed().indexOf(each)}
              clear={!stacks.has(columnOf(each) - 1) && !stacks.has(columnOf(each) + 1)}
            />
          ))}
        </ol>
      </div>
      <Order stacks={stacks} />
      <Caption due={stacks.get(0) ?? []} />
    </div>
  );
}
