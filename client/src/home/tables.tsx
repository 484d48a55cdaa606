import { Download, Link, Trash2, Upload } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { exportTable } from "../net/export.ts";
import type { HostedTable } from "../net/http.ts";
import { tableFragment } from "../net/links.ts";
import { attempt } from "../net/refusal.ts";
import { InviteDialog } from "../table/people/invite.tsx";
import { IconButton } from "../ui/button.tsx";
import { language } from "../ui/loading/catalogue.ts";
import { confirmThen, openDialog } from "../ui/dialog.tsx";
import { FileButton } from "../ui/forms/files.tsx";
import { t } from "../ui/text.ts";
import { account, busy, deleteTable, importTable, refreshTables, withCurrent } from "./hosting.ts";
import { organisers } from "./organisers.tsx";
import type { GameSummary } from "./posters.tsx";

function TableRow({ table, title }: { table: HostedTable; title: string }) {
  const { id, name, keys, created } = table;
  const day = new Date(created * 1000).toLocaleDateString(language.value, { dateStyle: "medium" });
  const owner = organisers.value.find((each) => each.id === table.organiser)?.name;
  const invite = () =>
    withCurrent(id, (now) => openDialog(<InviteDialog table={id} keys={now.keys} />));
  const save = () => withCurrent(id, (now) => exportTable(now, now.keys.gm));
  const enter = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    withCurrent(id, (now) => location.hash = tableFragment(id, now.keys.gm));
  };
  const remove = () =>
    confirmThen(
      t("table.delete_sure", { name }),
      t("table.delete"),
      () => attempt(deleteTable(table)),
    );
  return (
    <li class="card row ticket">
      <a class="grow" href={tableFragment(id, keys.gm)} onClick={enter}>
        <span class="display">{name}</span>
        <small class="muted">{[title, day, owner].filter(Boolean).join(" · ")}</small>
      </a>
      <IconButton icon={Link} label={t("home.invite_to", { name })} onClick={invite} />
      <IconButton icon={Download} label={t("home.export", { name })} onClick={save} />
      <IconButton icon={Trash2} label={t("home.delete", { name })} onClick={remove} />
    </li>
  );
}

export function Tables({ tables, games }: { tables: HostedTable[]; games: GameSummary[] }) {
  useEffect(() => {
    // A link that is copied or opened in a new tab is not read first.
    const refresh = () => refreshTables().catch(() => {});
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);
  const titleOf = (game: string) => games.find(({ id }) => id === game)?.title ?? game;
  return (
    <section class="stack" aria-label={t("home.tables")}>
      <div class="row">
        <h2 class="grow">{t("home.tables")}</h2>
        {busy.value && <progress aria-label={t("home.working")} />}
        <FileButton icon={Upload} disabled={busy.value} onPick={importTable}>
          {t("home.import")}
        </FileButton>
      </div>
      {account.value?.role === "organiser" && (
        <p class="muted">{t("organisers.allowance", { ...account.value, used: tables.length })}</p>
      )}
      {tables.length === 0 && <p class="card empty">{t("home.no_tables")}</p>}
      <ul class="stack tickets">
        {tables.map((table) => (
          <TableRow
            key={table.id}
            table={table}
            title={titleOf(table.game)}
          />
        ))}
      </ul>
    </section>
  );
}
