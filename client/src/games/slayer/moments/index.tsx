/** Slayer's big moments, in ink. */
import type { ComponentType } from "preact";
import type { FighterView } from "../../../net/wire.gen.ts";
import { named } from "../../../table/moments/cast.ts";
import type { Kit, Moment } from "../../../table/moments/kit.ts";
import { nameIn, Panel } from "../../../table/moments/panel.tsx";
import { translatedName } from "../../../table/translated-names.ts";
import { t } from "../../../ui/text.ts";
import { INK, PAPER } from "../art/looks.ts";
import type { WarriorView } from "../wire.gen.ts";
import { type Damage, damageOf, HITS, lastHit } from "./damage.ts";
import { Backdrop, FIERCE, Seal, Strip, Text } from "./ink.tsx";
import * as scenes from "./scenes.tsx";
import { Warrior } from "./warrior.tsx";

const CUT_IN_MS = 1400;

const detailsOf = (fighter?: FighterView) => fighter?.details as WarriorView | undefined;

const read: Kit["read"] = ({ event, change }) => {
  const { kind, facts } = event;
  const look = (fact: unknown) =>
    detailsOf(named(change.after, fact) ?? named(change.before, fact))?.look;
  const cutIn = (
    name: string,
    tone: number,
    title: string,
    Art: ComponentType<scenes.Pair>,
    pair: scenes.Pair = { who: look(facts.who) },
    damage?: Damage,
  ): Moment => ({
    name,
    ms: CUT_IN_MS,
    art: (
      <Panel kit={kit} tone={tone} title={title} caption={nameIn(facts.who)}>
        <Art {...pair} />
        {damage && <Seal word={t(`slayer.moment.${damage.measure}`)} count={damage.count} />}
      </Panel>
    ),
  });
  switch (kind) {
    case "slayer.signature":
    case "slayer.signature_plain": {
      const signature = translatedName((facts.who as FighterView).name, `${facts.text ?? ""}`);
      return cutIn("signature", 0, signature || t("slayer.moment.plain"), scenes.Signature);
    }
    case "slayer.combo": {
      const damage = damageOf(change, lastHit(change, event, "who"));
      return cutIn("combo", 2, t("slayer.moment.combo"), scenes.Combo, undefined, damage);
    }
    case "slayer.fails_for_void":
      return cutIn("crash", 1, t("moments.crash"), scenes.Crash);
    case "slayer.knockout": {
      const hit = lastHit(change, event, "target");
      const pair = { who: look(hit?.facts.who), target: look(facts.who) };
      const damage = damageOf(change, hit);
      return cutIn("knockout", FIERCE, t("moments.knockout"), scenes.Knockout, pair, damage);
    }
  }
};

function rating(name: "power" | "quickness" | "chi") {
  return (fighter: FighterView) => fighter.secret ? undefined : detailsOf(fighter)!.numbers?.[name];
}

const kit: Kit = {
  begins: "slayer.begins",
  attacks: [...HITS, "slayer.miss"],
  read,
  measures: {
    "slayer.rating.power": rating("power"),
    "slayer.rating.quickness": rating("quickness"),
    "slayer.rating.chi": rating("chi"),
  },
  poses: {
    enter: ["crane", "crouch", "punch"],
    face: ["stalk", "crane"],
    win: ["crane", "triumph", "crane", "flex"],
  },
  colours: { paper: PAPER, ink: INK, bright: "#f0c877" },
  Figure: ({ fighter, ...placing }) => <Warrior {...placing} look={detailsOf(fighter)?.look} />,
  Backdrop,
  Strip,
  Text,
};

export default kit;
