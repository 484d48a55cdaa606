import { Copy, Download, Upload } from "lucide-preact";
import { attempt } from "../../net/refusal.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, dialogCloser, openDialog } from "../../ui/dialog.tsx";
import { download, FileButton } from "../../ui/forms/files.tsx";
import { t } from "../../ui/text.ts";
import { Adventures } from "./adventures.tsx";
import { Chooser } from "./chooser.tsx";
import { OtherTables } from "./other-tables.tsx";
import { Preview } from "./preview.tsx";
import { packable, thisTable } from "./requests.ts";

async function chooseWhatToExport(): Promise<void> {
  const source = thisTable();
  const save = (pack: Blob, title: string) => {
    download(`${title}.pack.zip`, pack);
    close();
  };
  openDialog(<Chooser source={source} contents={await packable(source)} onPack={save} />);
  const close = dialogCloser();
}

export function PacksDialog() {
  return (
    <Dialog title={t("gm.packs")}>
      <p>{t("packs.about")}</p>
      <div class="toolbox">
        <FileButton
          icon={Upload}
          accept=".zip"
          onPick={(file) => openDialog(<Preview pack={file} />)}
        >
          {t("packs.import")}
        </FileButton>
        <Button icon={Copy} onClick={() => openDialog(<OtherTables />)}>{t("packs.copy")}</Button>
        <Button icon={Download} onClick={() => attempt(chooseWhatToExport())}>
          {t("packs.make")}
        </Button>
      </div>
      <Adventures />
    </Dialog>
  );
}
