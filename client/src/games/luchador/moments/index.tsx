/** Luchador's big moments, as a printed poster. */
import type { ComponentType } from "preact";
import type { FighterView, Label } from "../../../net/wire.gen.ts";
import { say } from "../../../table/labels.ts";
import { named } from "../../../table/moments/cast.ts";
import type { Kit, Moment } from "../../../table/moments/kit.ts";
import { nameIn, Panel } from "../../../table/moments/panel.tsx";
import { t } from "../../../ui/text.ts";
import { INK } from "../mask.tsx";
import type { LuchadorDetails } from "../wire.gen.ts";
import { Backdrop, GOLD, Loss, PAPER, Strip, Text } from "./print.tsx";
import * as scenes from "./scenes.tsx";
import { Wrestler } from "./wrestler.tsx";

const CUT_IN_MS = 1400;
const COUNT_MS = 900;
const BY_ATTACK: Record<string, Scene> = {
  throw: scenes.Slam,
  slam: scenes.Slam,
  grab: scenes.Hold,
  hold: scenes.Hold,
  tackle: scenes.Dive,
  drop: scenes.Dive,
};

type Scene = ComponentType<scenes.Pair>;

const detailsOf = (fighter?: FighterView) => fighter?.details as LuchadorDetails | undefined;

function cutIn(
  name: string,
  tone: number,
  title: string,
  caption: string,
  Art: Scene,
  pair: scenes.Pair,
  loss?: number,
) {
  const art = (
    <Panel kit={kit} tone={tone} title={title} caption={caption}>
      <Art {...pair} />
      {!!loss && <Loss loss={loss} />}
    </Panel>
  );
  return { name, ms: CUT_IN_MS, art };
}

const read: Kit["read"] = ({ event, change }): Moment | undefined => {
  const { kind, facts } = event;
  // A mask may come off later in the same change.
  const looks = (fact: unknown) =>
    detailsOf(named(change.before, fact) ?? named(change.after, fact));
  const pair = { who: looks(facts.who), target: looks(facts.target) };
  const count = Number(facts.count);
  if (kind === "luchador.hits" && facts.signature) {
    const move = typeof facts.move === "string" ? facts.move : say(facts.move as Label);
    const caption = t("luchador.moment.signature", { who: nameIn(facts.who) });
    const Art = facts.airborne ? scenes.Dive : BY_ATTACK[`${facts.attack}`] ?? scenes.Kick;
    const hurt = change.events.slice(change.events.indexOf(event))
      .find((later) => later.kind === "luchador.hurt")?.facts;
    const own = hurt && nameIn(hurt.target) === nameIn(facts.target);
    return cutIn("signature", 0, move, caption, Art, pair, own ? Number(hurt.loss) : 0);
  }
  if (kind === "luchador.hurt" && facts.cause === "crash") {
    const title = t("moments.crash");
    return cutIn("crash", 1, title, nameIn(facts.target), scenes.Crash, pair, Number(facts.loss));
  }
  if (kind === "luchador.count") {
    const art = <scenes.Count count={count} call={t(`luchador.event.count.${count}`)} />;
    return { name: "count", ms: COUNT_MS, art, punctual: true };
  }
  if (kind === "luchador.kicks_out" && count > 1) {
    const title = t("luchador.moment.kicks_out");
    return cutIn("kick-out", 1, title, nameIn(facts.who), scenes.KickOut, pair);
  }
  if (kind === "luchador.out" && facts.how !== "counted_out") {
    const titles: Record<string, string> = {
      pinned: t("luchador.moment.pinned"),
      submitted: t("luchador.moment.submitted"),
      knocked_out: t("moments.knockout"),
    };
    const title = titles[`${facts.how}`] ?? t("luchador.moment.out");
    const Art = facts.how === "submitted" ? scenes.Hold : scenes.Knockout;
    const fall = { who: looks(facts.by), target: pair.who };
    return cutIn("knockout", 3, title, nameIn(facts.who), Art, fall);
  }
  if (["luchador.career.mask_lost", "luchador.career.alias_lost"].includes(kind)) {
    const [{ id }, who] = [facts.who as FighterView, nameIn(facts.who)];
    const [was, is] = [change.before, change.after].map(({ fighters }) => detailsOf(fighters[id]));
    const caption = facts.alias
      ? t("luchador.moment.revealed", { alias: `${facts.alias}`, who })
      : who;
    const title = t("luchador.moment.unmasked");
    return cutIn("unmasking", 2, title, caption, scenes.Unmasking, { who: was, target: is });
  }
};

const kit: Kit = {
  begins: "luchador.begins",
  attacks: ["luchador.attacks"],
  read,
  measures: {
    "luchador.moment.style": (fighter) => {
      const { style } = detailsOf(fighter)!;
      return style ? t(`luchador.style.${style}`) : "–";
    },
    "luchador.moment.fame": (fighter) => detailsOf(fighter)!.fame,
    "luchador.moment.vitality": (fighter) => {
      const { gauges, wounds } = detailsOf(fighter)!;
      return fighter.secret ? undefined : wounds === null ? "–" : gauges?.vitality;
    },
  },
  poses: {
    enter: ["triumph", "flex", "stalk"],
    face: ["stalk", "stalk"],
    win: ["triumph", "triumph", "flex", "flex"],
  },
  colours: { paper: PAPER, ink: INK, bright: GOLD },
  Figure: ({ fighter, grand, ...placing }) => (
    <Wrestler {...placing} looks={detailsOf(fighter)} caped={grand} />
  ),
  Backdrop,
  Strip,
  Text,
};

export default kit;
