import { useSignal } from "@preact/signals";
import { ChevronDown, X } from "lucide-preact";
import { Portrait } from "../../../table/fighters/portrait.tsx";
import { say } from "../../../table/labels.ts";
import { send } from "../../../table/session/requests.ts";
import { Button } from "../../../ui/button.tsx";
import { openDialog } from "../../../ui/dialog.tsx";
import { useDraft } from "../../../ui/forms/draft.ts";
import { bound, IntegerField, SelectField, TextField } from "../../../ui/forms/fields.tsx";
import { Form } from "../../../ui/forms/form.tsx";
import { t } from "../../../ui/text.ts";
import { Summary } from "../card.tsx";
import { SheetDialog } from "../characters/sheet.tsx";
import { hideAndBench, type Warrior } from "../state.ts";
import type { Boosting, Weakness } from "../wire.gen.ts";
import { bringOn, reveal, whereabouts } from "./whereabouts.ts";

interface Props {
  unit: Warrior;
  peers: Warrior[];
  boosts: Boosting[];
  /** The mobs that it can merge into. */
  merges: string[];
}

const isMob = ({ details, fallen }: Warrior) => details.billing !== "named" && !fallen;

function otherMobs({ unit, peers }: Props): Warrior[] {
  return peers.filter((each) => each !== unit && each.side === unit.side && isMob(each));
}

function Mustering(props: Props) {
  const members = useSignal(1);
  const { id: fighter, details } = props.unit;
  const kin = props.peers.filter(({ id }) => props.merges.includes(id));
  return (
    <div class="row sl-controls">
      <IntegerField label={t("slayer.value.members")} min={1} max={99} {...bound(members)} />
      {(["reinforce", "split"] as const).map((kind) => (
        <Button
          key={kind}
          disabled={kind === "split" && members.value >= details.members}
          onClick={() => send({ kind, fighter, members: members.value })}
        >
          {t(`slayer.foes.${kind}`)}
        </Button>
      ))}
      {kin.map(({ id, name }) => (
        <Button
          key={id}
          onClick={() => send({ kind: "merge", fighter, into: id })}
        >
          {t("slayer.foes.merge", { name })}
        </Button>
      ))}
    </div>
  );
}

function Leading(props: Props) {
  const { id: fighter, details } = props.unit;
  return (
    <div class="row">
      {details.members > 0
        ? (
          <Button onClick={() => send({ kind: "leave_mob", fighter })}>
            {t("slayer.foes.leave")}
          </Button>
        )
        : otherMobs(props).map(({ id, name }) => (
          <Button
            key={id}
            onClick={() => send({ kind: "lead", fighter, mob: id })}
          >
            {t("slayer.foes.lead", { name })}
          </Button>
        ))}
    </div>
  );
}

function Boosts({ unit, boosts }: Props) {
  const chosen = useSignal("");
  const boost = (boosts.find(({ id }) => id === chosen.value) ?? boosts[0])?.id;
  return (
    <Form
      class="row sl-controls"
      onSubmit={() => send({ kind: "boost", fighter: unit.id, boost })}
    >
      <SelectField
        label={t("slayer.field.boost")}
        value={boost}
        choices={boosts.map(({ id, name }) => ({ value: id, label: say(name) }))}
        onChange={(id) => chosen.value = id}
      />
      <Button type="submit">{t("slayer.foes.boost")}</Button>
    </Form>
  );
}

function Weaknesses({ unit: { id: fighter, details } }: Props) {
  const [{ text }, set, forget] = useDraft({ text: "" }, `slayer.weakness/${fighter}`);
  const add = async (effect: Weakness["effect"]) => {
    if (await send({ kind: "weaken", fighter, weakness: { text, effect } })) forget();
  };
  return (
    <div class="row sl-controls">
      <TextField
        label={t("slayer.foes.weakness")}
        placeholder={t("slayer.narrate.simplification")}
        maxLength={500}
        value={text}
        onChange={(text) => set({ text })}
      />
      {(["exposed", "hindered"] as const).map((effect) => (
        <Button
          key={effect}
          disabled={!text.trim()}
          onClick={() => add(effect)}
        >
          {t(`slayer.weakness.${effect}`)}
        </Button>
      ))}
      {details.weaknesses.map(({ text }, index) => (
        <Button
          key={index}
          icon={X}
          onClick={() => send({ kind: "lift_weakness", fighter, text })}
        >
          {t("slayer.foes.lift", { text: text || t("slayer.aloud") })}
        </Button>
      ))}
    </div>
  );
}

function Moving({ unit }: Pick<Props, "unit">) {
  const bringing = {
    bring_on: () => bringOn(unit, false),
    bring_hidden: () => bringOn(unit, true),
  };
  const toRoster = { to_roster: () => hideAndBench([unit]) };
  const moves = {
    in_scene: toRoster,
    lurking: { reveal: () => reveal([unit]), ...toRoster },
    elsewhere: bringing,
    roster: bringing,
  }[whereabouts(unit)];
  return (
    <>
      {Object.entries(moves).map(([name, move]) => (
        <Button key={name} onClick={move}>{t(`slayer.foes.${name}`)}</Button>
      ))}
    </>
  );
}

export function Unit(props: Props) {
  const { unit } = props;
  return (
    <details class="card sl-unit" name="unit">
      <summary>
        <Portrait fighter={unit} />
        <span class="grow">
          <span class="display">{unit.name}</span>
          <small class="muted">
            {t(`slayer.billing.${unit.details.billing}`)} · <Summary fighter={unit} />
          </small>
        </span>
        <ChevronDown aria-hidden="true" />
      </summary>
      <div class="stack">
        <p class="muted">{t(`term.slayer.${unit.details.billing}`)}</p>
        {!unit.fallen && (isMob(unit) ? <Mustering {...props} /> : <Leading {...props} />)}
        {props.boosts.length > 0 && <Boosts {...props} />}
        <Weaknesses {...props} />
        <div class="row">
          <Button onClick={() => openDialog(<SheetDialog id={unit.id} />)}>
            {t("slayer.foes.sheet")}
          </Button>
          <Moving unit={unit} />
        </div>
      </div>
    </details>
  );
}
