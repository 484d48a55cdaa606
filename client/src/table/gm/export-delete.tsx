import { Database, Download, Trash2 } from "lucide-preact";
import { exportTable } from "../../net/export.ts";
import { request } from "../../net/http.ts";
import { attempt } from "../../net/refusal.ts";
import { Button } from "../../ui/button.tsx";
import { confirmThen, openDialog } from "../../ui/dialog.tsx";
import { t } from "../../ui/text.ts";
import { send, tableKey } from "../session/requests.ts";
import { Rename } from "../layout/rename.tsx";
import { table } from "../store.ts";
import { Storage } from "./storage.tsx";

async function deleteTable(): Promise<void> {
  await request(`api/tables/${table.value.id}`, tableKey(), { method: "DELETE" });
  location.assign("./");
}

/** The table as a thing to name, save and throw away. */
export function ExportDelete() {
  const { name } = table.value;
  const save = () => attempt(exportTable(table.value, tableKey()));
  const remove = () =>
    confirmThen(t("table.delete_sure", { name }), t("table.delete"), () => attempt(deleteTable()));
  return (
    <div class="stack">
      <Rename
        label={t("home.table_name")}
        name={name}
        onRename={(name) => send({ kind: "rename_table", name })}
      />
      <p class="muted">{t("table.export_help")}</p>
      <div class="row">
        <Button icon={Download} onClick={save}>
          {t("table.export")}
        </Button>
        <Button icon={Database} onClick={() => openDialog(<Storage />)}>
          {t("storage.title")}
        </Button>
        <Button tone="danger" icon={Trash2} onClick={remove}>{t("table.delete")}</Button>
      </div>
    </div>
  );
}
