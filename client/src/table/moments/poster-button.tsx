import { Image } from "lucide-preact";
import { Button } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/loading/lazy.tsx";
import { hasCatalogue } from "../../ui/loading/catalogue.ts";
import { t } from "../../ui/text.ts";
import { fight, shown, table } from "../store.ts";

const PosterDialog = lazy(async () => (await import("./poster-dialog.tsx")).loadPosterDialog(), []);

/** The poster stays as it was opened, though the next fight may begin. */
export function PosterButton() {
  if (!fight.value.result || !hasCatalogue(`${table.value.game}.moments`)) return null;
  const open = () => openDialog(<PosterDialog view={{ ...shown.value!, fight: fight.value }} />);
  return (
    <Button small icon={Image} aria-label={t("moments.poster")} onClick={open}>
      <span class="roomy">{t("moments.poster")}</span>
    </Button>
  );
}
