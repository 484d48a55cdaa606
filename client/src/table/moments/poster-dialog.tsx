import { Download } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/forms/files.tsx";
import { sentByPress } from "../../ui/input/presses.ts";
import { t } from "../../ui/text.ts";
import type { View } from "../../net/wire.gen.ts";
import { type Kit, loadKit } from "./kit.ts";
import { pngOf } from "./png.ts";
import { Poster } from "./poster.tsx";

function PosterDialog({ kit, view }: { kit: Kit; view: View }) {
  const holder = useRef<HTMLDivElement>(null);
  const name = t("moments.file", { table: view.table.name, number: view.fight.number });
  const save = async () => download(name, await pngOf(holder.current!.querySelector("svg")!));
  const button = (
    <Button tone="primary" icon={Download} onClick={() => sentByPress(save())}>
      {t("moments.download")}
    </Button>
  );
  return (
    <Dialog title={t("moments.poster")} footer={button}>
      <div ref={holder} class="poster-holder">
        <Poster kit={kit} view={view} />
      </div>
    </Dialog>
  );
}

export async function loadPosterDialog() {
  const kit = (await loadKit())!;
  return ({ view }: { view: View }) => <PosterDialog kit={kit} view={view} />;
}
