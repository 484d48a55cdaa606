/** Picking the table to copy from: one that this host or organiser has, or any by its GM link. */
import { useSignal } from "@preact/signals";
import { accountKey } from "../../home/hosting.ts";
import { useFetched } from "../../net/fetched.ts";
import { type HostedTable, requestJson, type TableInfo } from "../../net/http.ts";
import { attempt, Refusal } from "../../net/refusal.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, openDialog } from "../../ui/dialog.tsx";
import { bound, TextField } from "../../ui/forms/fields.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { t } from "../../ui/text.ts";
import { toast } from "../../ui/toasts.tsx";
import { table } from "../store.ts";
import { Chooser } from "./chooser.tsx";
import { Preview } from "./preview.tsx";
import { packable, type Source } from "./requests.ts";

async function choose(source: Source): Promise<void> {
  const path = `api/tables/${encodeURIComponent(source.id)}`;
  const { game } = await requestJson<TableInfo>(path, source.key);
  if (game !== table.value.game) throw new Refusal({ code: "pack_other_game", params: { game } });
  const contents = await packable(source);
  const preview = (pack: Blob) => openDialog(<Preview pack={pack} />);
  openDialog(<Chooser copying source={source} contents={contents} onPack={preview} />);
}

function chooseByLink(link: string): void {
  const parts = new URLSearchParams(link.trim().split("#")[1]);
  const [id, key] = [parts.get("table"), parts.get("key")];
  if (id && key && id !== table.value.id) attempt(choose({ id, key }));
  else toast(t("packs.bad_link"), "bad");
}

async function ownTables(): Promise<HostedTable[]> {
  return accountKey() ? await requestJson("api/tables", accountKey()) : [];
}

export function OtherTables() {
  const link = useSignal("");
  const others = (useFetched(ownTables).value ?? [])
    .filter(({ id, game }) => id !== table.value.id && game === table.value.game);
  return (
    <Dialog title={t("packs.copy")}>
      {others.length > 0 && (
        <>
          <h3>{t("packs.source")}</h3>
          <div class="row">
            {others.map(({ id, name, keys }) => (
              <Button
                key={id}
                onClick={() => attempt(choose({ id, key: keys.gm }))}
              >
                {name}
              </Button>
            ))}
          </div>
        </>
      )}
      <Form onSubmit={() => chooseByLink(link.value)}>
        <TextField label={t("packs.link")} hint={t("packs.link_hint")} {...bound(link)} required />
        <div class="row">
          <Button type="submit">{t("packs.next")}</Button>
        </div>
      </Form>
    </Dialog>
  );
}
