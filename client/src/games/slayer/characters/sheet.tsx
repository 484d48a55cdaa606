/** A fighter's sheet. Its player and the Overlord also get its moves, Role and training. */
import { type Signal, useSignal } from "@preact/signals";
import { PenLine } from "lucide-preact";
import { send, useQuery } from "../../../table/session/requests.ts";
import { events, isGm, plays, shown } from "../../../table/store.ts";
import { RecordButton } from "../../../table/careers/entries.tsx";
import { Button } from "../../../ui/button.tsx";
import { confirmThen, Dialog, openDialog } from "../../../ui/dialog.tsx";
import { Printable, PrintButton } from "../../../ui/display/printing.tsx";
import { Tabs } from "../../../ui/tabs.tsx";
import { t } from "../../../ui/text.ts";
import { toast } from "../../../ui/toasts.tsx";
import { heroToRecast, trainee, type Warrior, warrior } from "../state.ts";
import type { Art, Design } from "../wire.gen.ts";
import { Designs } from "./designs.tsx";
import { type Page, tidied, useRevision, useStudy } from "./editing.ts";
import { Renaming } from "./moves.tsx";
import { Overruling, PublicProfile, Repertoire } from "./overview.tsx";
import { Looks } from "./ratings.tsx";
import { Role } from "./role.tsx";
import { SubmitSheet } from "./submit.tsx";
import { Training } from "./training.tsx";
import { Rewrite } from "./villain.tsx";

function saved(forget: () => void): void {
  forget();
  toast(t("slayer.sheet.saved"));
}

function Style({ fighter, figures: { character }, study }: Page) {
  const { look, renamed } = character.sheet;
  const [style, change, forget] = useRevision("style", fighter.id, { look, renamed });
  const sheet = { ...character.sheet, ...style };
  const kept = Object.entries(tidied(sheet).renamed)
    .filter(([named]) => study.moves.some(({ id }) => id === named));
  return (
    <div class="stack">
      <Looks sheet={sheet} study={study} change={change} />
      <Renaming sheet={sheet} study={study} change={change} />
      <div class="row save-row ruled">
        <SubmitSheet
          intent={{
            kind: "restyle",
            fighter: fighter.id,
            look: sheet.look,
            renamed: Object.fromEntries(kept),
          }}
          label={t("ui.save")}
          onDone={() => saved(forget)}
        />
      </div>
    </div>
  );
}

function NewRole({ fighter, figures: { character, may_recast } }: Page) {
  const written = { name: character.name, sheet: character.sheet };
  const [draft, set, forget] = useRevision("role", fighter.id, written);
  const { name, sheet: { traits, signature } } = draft;
  if (!may_recast) return <p class="notice">{t("refusal.slayer.role_is_cast")}</p>;
  return (
    <div class="stack">
      <Role draft={draft} set={set} />
      <div class="row">
        <SubmitSheet
          intent={{ kind: "take_role", fighter: fighter.id, name, traits, signature }}
          label={t("slayer.sheet.take_role")}
          onDone={() => saved(forget)}
        />
      </div>
    </div>
  );
}

function Front({ fighter, figures: { character }, study }: Page) {
  const invent = (design: Art | Design) => send({ kind: "invent", fighter: fighter.id, design });
  const discard = ({ id, name }: Art | Design) =>
    confirmThen(
      t("slayer.design.confirm", { name }),
      t("slayer.design.discard", { name }),
      () => send({ kind: "discard_design", fighter: fighter.id, design: id }),
    );
  return (
    <Printable title={fighter.name}>
      <div class="stack">
        <PublicProfile fighter={fighter} />
        {isGm.value && <Overruling fighter={fighter} />}
        <Repertoire sheet={character.sheet} study={study} />
        <Designs sheet={character.sheet} study={study} onDesign={invent} onDiscard={discard} />
        {isGm.value && (
          <div class="row">
            <Button
              icon={PenLine}
              onClick={() => openDialog(<Rewrite id={fighter.id} character={character} />)}
            >
              {t("slayer.sheet.rewrite")}
            </Button>
          </div>
        )}
      </div>
    </Printable>
  );
}

function Pages({ fighter, figures, selected }: Omit<Page, "study"> & { selected: Signal<string> }) {
  const study = useStudy(figures.character.sheet);
  if (!study) return null;
  const pages = {
    sheet: Front,
    style: Style,
    ...!fighter.npc && { training: Training, role: NewRole },
  };
  const tabs = Object.entries(pages).map(([id, Content]) => ({
    id,
    label: t(`slayer.step.${id}`),
    content: <Content fighter={fighter} figures={figures} study={study} />,
  }));
  return (
    <Tabs
      label={fighter.name}
      tabs={tabs}
      selected={selected.value}
      onSelect={(id) => selected.value = id}
    />
  );
}

function OwnSheet({ fighter, selected }: { fighter: Warrior; selected: Signal<string> }) {
  const figures = useQuery(
    { kind: "read_sheet", fighter: fighter.id },
    shown.value,
    events.value,
  );
  return figures ? <Pages fighter={fighter} figures={figures} selected={selected} /> : null;
}

export function SheetDialog({ id, page = "sheet" }: { id: string; page?: string }) {
  const selected = useSignal(page);
  const fighter = warrior(id);
  if (!fighter) {
    return <Dialog title={t("slayer.step.sheet")}>{t("refusal.unknown_fighter")}</Dialog>;
  }
  const footer = (
    <>
      <RecordButton id={id} />
      {selected.value === "sheet" && <PrintButton />}
    </>
  );
  return (
    <Dialog title={fighter.name} wide footer={footer}>
      {plays(fighter)
        ? <OwnSheet fighter={fighter} selected={selected} />
        : (
          <Printable title={fighter.name}>
            <PublicProfile fighter={fighter} />
          </Printable>
        )}
    </Dialog>
  );
}

export function TrainingDialog() {
  return <SheetDialog id={useSignal(trainee.peek()?.id ?? "").value} page="training" />;
}

export function RoleDialog() {
  return <SheetDialog id={useSignal(heroToRecast.peek()?.id ?? "").value} page="role" />;
}
