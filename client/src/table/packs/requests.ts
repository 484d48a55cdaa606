/** The routes for packs, at this table or at another that this GM runs. */
import { type Adventure, request, requestJson, type ServerInfo } from "../../net/http.ts";
import type { PackContents, PackItem } from "../../net/wire.gen.ts";
import { language } from "../../ui/loading/catalogue.ts";
import { tableJson, tableKey, tableRequest } from "../session/requests.ts";
import { table } from "../store.ts";

export interface Source {
  id: string;
  key: string;
}

export const KINDS = ["scenes", "fighters", "pages"] as const;

export function thisTable(): Source {
  return { id: table.value.id, key: tableKey() };
}

function packPath({ id }: Source): string {
  return `api/tables/${encodeURIComponent(id)}/pack`;
}

export function packable(source: Source): Promise<PackContents> {
  return requestJson(`${packPath(source)}/contents`, source.key);
}

export async function fetchPack(source: Source, items: PackItem[], title: string): Promise<Blob> {
  const ids = (kind: string) => items.filter((item) => item.kind === kind).map(({ id }) => id);
  const chosen = KINDS.map((kind) => `${kind}=${ids(kind).join()}`).join("&");
  const path = `${packPath(source)}?${chosen}&${new URLSearchParams({ title })}`;
  return (await request(path, source.key)).blob();
}

export async function listAdventures(): Promise<Adventure[]> {
  const server = await requestJson<ServerInfo>(`api/server?language=${language.value}`, "");
  return server.adventures.filter(({ game }) => game === table.value.game);
}

export async function fetchAdventure(id: string): Promise<Blob> {
  return (await tableRequest(`adventures/${id}?language=${language.value}`)).blob();
}

export function sendPack(
  pack: Blob,
  options: { preview: boolean; restore: boolean },
): Promise<PackContents> {
  const query = `preview=${options.preview}&restore=${options.restore}`;
  return tableJson(`pack?${query}`, { method: "POST", body: pack });
}
