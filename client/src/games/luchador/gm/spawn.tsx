/** One stat block, to bring in as it is or as a variation. */
import { useSignal } from "@preact/signals";
import { Wrench } from "lucide-preact";
import {
  addReadyMade,
  type Arrival,
  ArrivalFields,
  ONE_IN_THE_OPEN,
  opposingSide,
} from "../../../table/fighters/arrival.tsx";
import { send } from "../../../table/session/requests.ts";
import { privateScene } from "../../../table/open-scene.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog, useCloseDialog } from "../../../ui/dialog.tsx";
import { useDraft } from "../../../ui/forms/draft.ts";
import { TextField } from "../../../ui/forms/fields.tsx";
import { t } from "../../../ui/text.ts";
import { toast } from "../../../ui/toasts.tsx";
import type { Build, Listing, StatBlock } from "../wire.gen.ts";
import { About } from "./block-sheet.tsx";
import { Block, blockName } from "./block.tsx";
import { BuildEditor } from "./editor.tsx";

interface Variation {
  name: string;
  build: Build;
}

async function addVariation(
  block: StatBlock,
  { name, build }: Variation,
  arrival: Omit<Arrival, "offered">,
) {
  // A name left as it was shown is still the block's own, for each viewer to translate.
  const variation = { name: name === blockName(block) ? block.name : name, build };
  const terms = { ...arrival, block: block.block, scene: privateScene.value };
  const added = await send({ kind: "spawn_build", ...variation, ...terms });
  if (added) toast(t("add.added", { name }));
  return added;
}

export function Spawn({ listing: { block, squad, side } }: { listing: Listing }) {
  const close = useCloseDialog();
  const [arrival, set] = useDraft({ ...ONE_IN_THE_OPEN, side: opposingSide(side), count: squad });
  const variation = useSignal<Variation>();
  const custom = variation.value;
  const name = blockName(block);
  const spawn = async () => {
    const adding = custom
      ? addVariation(block, custom, { ...arrival, side: arrival.side.trim() || side })
      : addReadyMade(block.block!, name, arrival);
    if (await adding) close();
  };
  const customise = () => variation.value = { name, build: block.build };
  const footer = (
    <>
      {!custom && <Button icon={Wrench} onClick={customise}>{t("luchador.block.vary")}</Button>}
      <Button tone="primary" onClick={spawn}>
        {t("luchador.block.spawn", { count: arrival.count })}
      </Button>
    </>
  );
  return (
    <Dialog title={name} wide footer={footer}>
      {custom
        ? (
          <>
            <TextField
              label={t("luchador.field.name")}
              value={custom.name}
              maxLength={60}
              onChange={(name) => variation.value = { ...custom, name }}
            />
            <BuildEditor
              build={custom.build}
              onChange={(build) => variation.value = { ...custom, build }}
            />
          </>
        )
        : <About block={block} />}
      <ArrivalFields arrival={arrival} placeholder={side} onChange={set} />
      {!custom && <Block block={block} />}
    </Dialog>
  );
}
