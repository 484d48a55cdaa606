/** From a link to a seat: who the key says we are, a name if one is needed, and then the socket. */
import { type Signal } from "@preact/signals";
import type { ComponentChild, ComponentType } from "preact";
import { requestJson, type Role, type TableInfo } from "../../net/http.ts";
import { Refusal } from "../../net/refusal.ts";
import { loadMessages } from "../../ui/loading/catalogue.ts";
import { stored } from "../../ui/saved/stored.ts";
import { Connection } from "./connection.ts";
import { JoinRefused, JoinTable } from "./join.tsx";
import { enterGame } from "../game.ts";
import { connection } from "./requests.ts";

/** One browser may hold a GM's seat and a player's, so tokens are kept by the link's role. */
function tokenFor(table: string, role: Role): Signal<string | null> {
  return stored<string | null>(`seat:${table}:${role}`, null);
}

/** A link that has been replaced, or used once, still opens the seat that it gave this browser. */
async function identify(table: string, key: string): Promise<TableInfo> {
  const path = `api/tables/${encodeURIComponent(table)}`;
  const role = stored<Role | null>(`link:${table}:${key}`, null);
  const token = role.value && tokenFor(table, role.value).value;
  const byKey = () => requestJson<TableInfo>(path, key);
  const info = await (token ? requestJson<TableInfo>(path, token).catch(byKey) : byKey());
  return { ...info, role: role.value ??= info.role };
}

async function pageFor({ role, game }: TableInfo): Promise<ComponentType> {
  const entered = enterGame(game);
  if (role === "spectator") {
    const [show] = await Promise.all([import("../../broadcast/live/load-page.ts"), entered]);
    return show.loadSpectatorPage();
  }
  const [{ TablePage }] = await Promise.all([import("../layout/table-page.tsx"), entered]);
  return TablePage;
}

/** No game is known, so none has brought the words. */
async function refused(refusal: Refusal): Promise<ComponentChild> {
  await loadMessages("core");
  return <JoinRefused refusal={refusal} />;
}

export async function openTable(table: string, key: string): Promise<ComponentChild> {
  const info = await identify(table, key).catch((refusal: Refusal) => refusal);
  if (info instanceof Refusal) return refused(info);
  const Page = await pageFor(info);
  const token = tokenFor(table, info.role);
  const join = (name: string) => connection.value ??= new Connection({ table, key, name, token });
  if (info.role !== "player" || info.seated || token.value) join("");
  return <JoinTable title={info.name} token={token} join={join} Page={Page} />;
}

/** A link without a key opens with the seat that this browser holds. */
export async function openReplay(table: string, id: string, key: string): Promise<ComponentChild> {
  const bearer = key || tokenFor(table, "gm").value || tokenFor(table, "player").value;
  const { loadReplay } = await import("../../broadcast/replay/load-replay.tsx");
  return loadReplay(table, id, bearer ?? "").catch(refused);
}
