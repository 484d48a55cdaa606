/** What the holder of the host key can see and do. */
import { signal } from "@preact/signals";
import { practiseAt } from "../guide/progress.ts";
import { type HostedTable, postJson, request, requestJson } from "../net/http.ts";
import { fragment, tableFragment } from "../net/links.ts";
import { attempt, Refusal } from "../net/refusal.ts";
import { stored } from "../ui/saved/stored.ts";

const hostKey = stored("host-key", "");
/** Undefined until the server has accepted the host key. */
export const tables = signal<HostedTable[]>();
export const busy = signal(false);

export async function unlock(key: string): Promise<void> {
  const listed = await requestJson<HostedTable[]>("api/tables", key);
  hostKey.value = key;
  tables.value = listed.toSorted((one, other) => other.created - one.created);
}

export async function refreshTables(): Promise<void> {
  if (tables.value) await unlock(hostKey.value);
}

/** A table's links can be replaced while this page is open, so they are read as they are used. */
export function withCurrent(id: string, use: (table: HostedTable) => unknown): Promise<boolean> {
  return attempt(
    refreshTables().then(() => {
      const table = tables.value?.find((each) => each.id === id);
      if (!table) throw new Refusal({ code: "no_such_table" });
      return use(table);
    }),
  );
}

/** Takes the key out of the address bar, where a shared screen would show it. */
export async function unlockFromLink(): Promise<void> {
  const key = fragment.get("host") ?? hostKey.value;
  history.replaceState(null, "", location.pathname);
  if (key) await attempt(unlock(key));
}

async function enter(path: string, init: RequestInit, practice = false): Promise<void> {
  busy.value = true;
  const made = requestJson<HostedTable>(path, hostKey.value, init);
  await attempt(made.then(({ id, game, keys }) => {
    if (practice) practiseAt(game, id);
    location.hash = tableFragment(id, keys.gm);
  }));
  busy.value = false;
}

export function createTable(game: string, name: string, demo: boolean): Promise<void> {
  return enter("api/tables", postJson({ game, name, demo }));
}

export function createPractice(game: string, name: string): Promise<void> {
  return enter("api/tables", postJson({ game, name, demo: false }), true);
}

export function importTable(file: File): Promise<void> {
  return enter("api/tables/import", { method: "POST", body: file });
}

export async function deleteTable({ id }: HostedTable): Promise<void> {
  await request(`api/tables/${id}`, hostKey.value, { method: "DELETE" });
  await unlock(hostKey.value);
}
