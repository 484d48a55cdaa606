/** The Overlord writes any sheet freely, with no budget. */
import { privateScene } from "../../../table/open-scene.ts";
import { Dialog, useCloseDialog } from "../../../ui/dialog.tsx";
import { useDraft } from "../../../ui/forms/draft.ts";
import { CheckField, IntegerField } from "../../../ui/forms/fields.tsx";
import { Tabs } from "../../../ui/tabs.tsx";
import { t } from "../../../ui/text.ts";
import type { Character } from "../wire.gen.ts";
import { DraftDesigns } from "./designs.tsx";
import { blank, type Draft, tidied, useEditing, useRevision } from "./editing.ts";
import { Combos } from "./combos.tsx";
import { Renaming, Secrets } from "./moves.tsx";
import { Attributes, Looks, Rating, Techniques } from "./ratings.tsx";
import { NameField, Role } from "./role.tsx";
import { SubmitSheet } from "./submit.tsx";

interface Villain extends Draft {
  members: number;
  waiting?: boolean;
}

interface Props {
  form: ReturnType<typeof useDraft<Villain>>;
  /** The fighter whose sheet is being rewritten. */
  fighter?: string;
  npc?: boolean;
}

function Writer({ form: [draft, set, forget], fighter, npc = true }: Props) {
  const close = useCloseDialog();
  const editing = useEditing({ draft, set });
  const { name, members, waiting = false } = draft;
  if (!editing) return null;
  const { sheet, change } = editing;
  const billing = npc ? ["mook", "minion"][sheet.star_power] ?? "named" : "hero";
  const mob = billing === "mook" || billing === "minion";
  const steps = {
    attributes: (
      <>
        <NameField draft={draft} set={set} />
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
            value={members}
            onChange={(members) => set({ members })}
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
        <DraftDesigns {...editing} />
      </>
    ),
    moves: <Renaming {...editing} />,
    combos: <Combos {...editing} />,
    role: <Role draft={draft} set={set} />,
  };
  const written = {
    ...tidied(sheet),
    combos: sheet.combos.filter(({ length }) => length),
    traits: sheet.traits.filter(Boolean),
  };
  const intent = {
    kind: "write_sheet" as const,
    fighter,
    name,
    sheet: written,
    members: mob ? members : 1,
    waiting,
    scene: privateScene.value,
  };
  const done = () => {
    forget();
    close();
  };
  const title = t(fighter ? "slayer.sheet.rewrite" : "slayer.tool.villain");
  const footer = (
    <>
      {!fighter && (
        <CheckField
          label={t("slayer.foes.keep")}
          value={waiting}
          onChange={(waiting) => set({ waiting })}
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
  return <Writer form={useDraft<Villain>({ ...blank(2), members: 5 }, "slayer.villain")} />;
}

export function Rewrite(
  { id, character: { name, sheet, members, npc } }: { id: string; character: Character },
) {
  const form = useRevision<Villain>("rewrite", id, { name, sheet, members });
  return <Writer form={form} fighter={id} npc={npc} />;
}
