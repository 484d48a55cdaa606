/** What the host, or an organiser, can see and do. */
import { signal } from "@preact/signals";
import { startLessonAt } from "../guide/progress.ts";
import { type HostedTable, postJson, request, requestJson } from "../net/http.ts";
import { fragment, tableFragment } from "../net/links.ts";
import { attempt, Refusal } from "../net/refusal.ts";
import { language } from "../ui/loading/catalogue.ts";
import { stored, storedInTab } from "../ui/saved/stored.ts";

export type Account = { role: "host" } | { role: "organiser"; name: string; limit: number };

const keys = { host: stored("host-key", ""), organiser: stored("organiser-key", "") };
/** A host who tries an organiser's link stays the host in every other tab. */
const roleInTab = storedInTab<Account["role"] | null>("role", null);
/** These two are undefined until the server has accepted a key. */
export const account = signal<Account>();
export const tables = signal<HostedTable[]>();
/** Set once the host has revoked this organiser's link. */
export const lockedOut = signal<Refusal>();
export const busy = signal(false);

export function accountKey(): string {
  return roleInTab.value ? keys[roleInTab.value].value : keys.host.value || keys.organiser.value;
}

export async function unlock(key: string): Promise<void> {
  const [holder, listed] = await Promise.all([
    requestJson<Account>("api/me", key),
    requestJson<HostedTable[]>("api/tables", key),
  ]);
  keys[holder.role].value = key;
  roleInTab.value = holder.role;
  account.value = holder;
  tables.value = listed;
  lockedOut.value = undefined;
}

/** A revoked link is explained for as long as the page is open. Any other refusal is passed on. */
function lockOut(refusal: Refusal): void {
  if (refusal.code !== "organiser_revoked") throw refusal;
  account.value = tables.value = undefined;
  lockedOut.value = refusal;
}

export async function refreshTables(): Promise<void> {
  if (tables.value) await unlock(accountKey()).catch(lockOut);
}

/** A table's links can be replaced while this page is open, so they are read as they are used. */
export function withCurrent(id: string, use: (table: HostedTable) => unknown): Promise<boolean> {
  return attempt(
    refreshTables().then(() => {
      const table = tables.value?.find((each) => each.id === id);
      if (!table) throw lockedOut.value ?? new Refusal({ code: "no_such_table" });
      return use(table);
    }),
  );
}

/** Takes the key out of the address bar, where a shared screen would show it. */
export async function unlockFromLink(): Promise<void> {
  const key = fragment.get("host") ?? fragment.get("organiser") ?? accountKey();
  history.replaceState(null, "", location.pathname);
  if (key) await attempt(unlock(key).catch(lockOut));
}

async function enter(path: string, init: RequestInit, lesson = false): Promise<void> {
  busy.value = true;
  const made = requestJson<HostedTable>(path, accountKey(), init);
  await attempt(made.then(({ id, game, keys }) => {
    if (lesson) startLessonAt(game, id);
    location.hash = tableFragment(id, keys.gm);
  }));
  busy.value = false;
}

export function createTable(game: string, name: string, demo: boolean): Promise<void> {
  return enter("api/tables", postJson({ game, name, demo }));
}

export function createLesson(game: string, name: string): Promise<void> {
  return enter("api/tables", postJson({ game, name, demo: false }), true);
}

export function startAdventure(game: string, adventure: string): Promise<void> {
  return enter("api/tables", postJson({ game, adventure, language: language.value }));
}

export function importTable(file: File): Promise<void> {
  return enter("api/tables/import", { method: "POST", body: file });
}

export async function deleteTable({ id }: HostedTable): Promise<void> {
  await request(`api/tables/${id}`, accountKey(), { method: "DELETE" });
  await refreshTables();
}
