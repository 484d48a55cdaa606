/** The Overlord writes any sheet freely, with no budget. */
import { type Signal, signal, useSignal } from "@preact/signals";
import { privateScene } from "../../../table/open-scene.ts";
import { closeDialog, Dialog } from "../../../ui/dialog.tsx";
import { CheckField, IntegerField } from "../../../ui/fields.tsx";
import { Tabs } from "../../../ui/tabs.tsx";
import { t } from "../../../ui/text.ts";
import type { Character } from "../wire.gen.ts";
import { Designs } from "./designs.tsx";
import { blank, type Draft, tidied, useEditing } from "./draft.ts";
import { Combos } from "./combos.tsx";
import { Renaming, Secrets } from "./moves.tsx";
import { Attributes, Looks, Rating, Techniques } from "./ratings.tsx";
import { NameField, Role } from "./role.tsx";
import { SubmitSheet } from "./submit.tsx";

const unfinished = signal(blank(2));

interface Props {
  draft: Signal<Draft>;
  /** The fighter whose sheet is being rewritten. */
  fighter?: string;
  count?: number;
  npc?: boolean;
}

function Writer({ draft, fighter, count = 5, npc = true }: Props) {
  const editing = useEditing(draft);
  const members = useSignal(count);
  const waiting = useSignal(false);
  if (!editing) return null;
  const { sheet, change } = editing;
  const billing = npc ? ["mook", "minion"][sheet.star_power] ?? "named" : "hero";
  const mob = billing === "mook" || billing === "minion";
  const steps = {
    attributes: (
      <>
        <NameField draft={draft} />
        <Rating
          id="star_power"
          name={t("slayer.rating.star_power")}
          value={sheet.star_power}
          low={0}
          high={5}
          remark={t(`slayer.billing.${billing}`)}
          onChange={(star_power) => change({ star_power })}
        />
        {mob && (
          <IntegerField
            label={t("slayer.value.members")}
            min={1}
            max={100}
            value={members.value}
            onChange={(count) => members.value = count}
          />
        )}
        <Attributes {...editing} high={5} />
        <Looks {...editing} />
      </>
    ),
    techniques: (
      <>
        <Techniques {...editing} high={5} />
        <Secrets {...editing} />
        <Designs {...editing} />
      </>
    ),
    moves: <Renaming {...editing} />,
    combos: <Combos {...editing} />,
    role: <Role draft={draft} />,
  };
  const written = {
    ...tidied(sheet),
    combos: sheet.combos.filter(({ length }) => length),
    traits: sheet.traits.filter(Boolean),
  };
  const intent = {
    kind: "write_sheet",
    fighter,
    name: draft.value.name,
    sheet: written,
    members: mob ? members.value : 1,
    waiting: waiting.value,
    scene: privateScene.value,
  };
  const done = () => {
    if (!fighter) unfinished.value = blank(2);
    closeDialog();
  };
  const title = t(fighter ? "slayer.sheet.rewrite" : "slayer.tool.villain");
  const footer = (
    <>
      {!fighter && (
        <CheckField
          label={t("slayer.foes.keep")}
          value={waiting.value}
          onChange={(on) => waiting.value = on}
        />
      )}
      <SubmitSheet intent={intent} label={t("ui.save")} onDone={done} />
    </>
  );
  const tabs = Object.entries(steps).map(([id, content]) => ({
    id,
    label: t(`slayer.step.${id}`),
    content: <div class="stack">{content}</div>,
  }));
  return (
    <Dialog title={title} wide footer={footer}>
      <Tabs label={title} tabs={tabs} />
    </Dialog>
  );
}

export function NewVillain() {
  return <Writer draft={unfinished} />;
}

export function Rewrite(
  { id, character: { name, sheet, members, npc } }: { id: string; character: Character },
) {
  return <Writer draft={useSignal({ name, sheet })} fighter={id} count={members} npc={npc} />;
}
