/** How much of its quota the table uses, and the ways to make room. */
import { Download } from "lucide-preact";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { exportTable } from "../../net/export.ts";
import { useFetched } from "../../net/fetched.ts";
import { postJson } from "../../net/http.ts";
import { attempt } from "../../net/refusal.ts";
import { Button } from "../../ui/button.tsx";
import { confirmThen, Dialog, openDialog } from "../../ui/dialog.tsx";
import { Meter } from "../../ui/display/meter.tsx";
import { t } from "../../ui/text.ts";
import { toast } from "../../ui/toasts.tsx";
import { tableJson, tableKey } from "../session/requests.ts";
import { table } from "../store.ts";

type Usage = Record<"used" | "quota", number>;

const DELETIONS = ["chat", "oldest"] as const;
const megabytes = (bytes: number) => Math.round(bytes / 2 ** 20 * 10) / 10;

export function Storage() {
  const fetched = useFetched(() => tableJson<Usage>("storage"));
  const usage = fetched.value;
  const [deleting, setDeleting] = useState(false);
  if (!usage) return <Dialog title={t("storage.title")}>{null}</Dialog>;

  const remove = async (what: string) => {
    setDeleting(true);
    const asked = tableJson<Usage>("storage/deletions", postJson({ what }));
    const after = fetched.value = await asked.finally(() => setDeleting(false));
    const size = megabytes(usage.used - after.used);
    toast(size > 0 ? t("storage.freed", { size }) : t("storage.little"));
  };
  const { used, quota } = usage;
  return (
    <Dialog title={t("storage.title")}>
      <div class="stack">
        <Meter
          label={t("storage.history")}
          value={used}
          max={quota}
          text={t("storage.used", { used: megabytes(used), quota: megabytes(quota) })}
          colour={used >= quota ? "var(--bad)" : undefined}
        />
        <p>{t("storage.help")}</p>
        <div class="row">
          <Button icon={Download} onClick={() => attempt(exportTable(table.value, tableKey()))}>
            {t("table.export")}
          </Button>
        </div>
        {DELETIONS.map((what) => {
          const [verb, help] = [t(`storage.${what}`), t(`storage.${what}_help`)];
          const ask = () =>
            confirmThen(`${help} ${t("storage.for_good")}`, verb, () => attempt(remove(what)));
          return (
            <Fragment key={what}>
              <p class="muted">{help}</p>
              <div class="row">
                <Button tone="danger" disabled={deleting} onClick={ask}>{verb}</Button>
              </div>
            </Fragment>
          );
        })}
      </div>
    </Dialog>
  );
}

export function StorageWarning({ percent }: { percent: number }) {
  return (
    <p class={percent < 100 ? "banner" : "banner trouble"}>
      {percent < 100 ? t("storage.warning", { percent }) : t("storage.full")}
      <Button small onClick={() => openDialog(<Storage />)}>{t("storage.make_room")}</Button>
    </p>
  );
}
