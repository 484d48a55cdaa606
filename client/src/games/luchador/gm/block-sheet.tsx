/** The stat block of a fighter at the table. */
import { useSignal } from "@preact/signals";
import { Wrench } from "lucide-preact";
import { RecordButton } from "../../../table/careers/entries.tsx";
import { sendAndClose, useQuery } from "../../../table/session/requests.ts";
import { fighters, isGm, plays, shown } from "../../../table/store.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog, openDialog } from "../../../ui/dialog.tsx";
import { has, t } from "../../../ui/text.ts";
import type { Build, StatBlock } from "../wire.gen.ts";
import { Block, blockName, BlockPortrait } from "./block.tsx";
import { BuildEditor } from "./editor.tsx";

export function About({ block }: { block: StatBlock }) {
  const about = `luchador.about.${block.block}`;
  return (
    <div class="lucha-about">
      <BlockPortrait block={block} />
      {has(about) && <p>{t(about)}</p>}
    </div>
  );
}

function EditBlock({ id }: { id: string }) {
  const block = useQuery({ kind: "stat_block", fighter: id });
  const edited = useSignal<Build>();
  if (!block) return null;
  const build = edited.value ?? block.build;
  const save = () => sendAndClose({ kind: "edit_build", fighter: id, build });
  const footer = <Button tone="primary" onClick={save}>{t("ui.save")}</Button>;
  return (
    <Dialog title={blockName(block)} wide footer={footer}>
      <BuildEditor build={build} onChange={(changed) => edited.value = changed} />
    </Dialog>
  );
}

export function EditButton({ id }: { id: string }) {
  const open = () => openDialog(<EditBlock id={id} />);
  return <Button icon={Wrench} onClick={open}>{t("luchador.block.edit")}</Button>;
}

function Readable({ id }: { id: string }) {
  const block = useQuery({ kind: "stat_block", fighter: id }, shown.value);
  return block
    ? (
      <>
        <About block={block} />
        <Block block={block} />
      </>
    )
    : null;
}

export function BlockSheet({ id }: { id: string }) {
  const fighter = fighters.value[id];
  if (!fighter) return null;
  const footer = (
    <>
      <RecordButton id={id} />
      {isGm.value && <EditButton id={id} />}
    </>
  );
  return (
    <Dialog title={fighter.name} footer={footer}>
      {fighter.secret && !plays(fighter)
        ? <p class="empty">{t("luchador.block.secret")}</p>
        : <Readable id={id} />}
    </Dialog>
  );
}
