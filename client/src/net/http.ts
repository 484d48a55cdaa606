import { sentByPress } from "../ui/input/presses.ts";
import { Refusal } from "./refusal.ts";

export type Role = "gm" | "player" | "spectator";

export interface Adventure {
  id: string;
  game: string;
  title: string;
  about: string;
}

export interface ServerInfo {
  games: string[];
  adventures: Adventure[];
  public_url: string | null;
  /** Whether another machine can connect at all. */
  reachable: boolean;
  addresses?: string[];
}

export interface TableInfo {
  id: string;
  name: string;
  game: string;
  role: Role;
  /** The key already names a seat, so its holder need not give a name. */
  seated: boolean;
  /** For the players' key, the seats that can be asked for. */
  away?: AwaySeat[];
}

export interface AwaySeat {
  id: string;
  name: string;
  fighters: string[];
}

export interface HostedTable extends Pick<TableInfo, "id" | "name" | "game"> {
  created: number;
  organiser: string | null;
  keys: Record<Role, string>;
}

/** Paths are relative, so that the server can sit under a proxy's sub-path. Throws a Refusal. */
export async function request(path: string, key: string, init?: RequestInit): Promise<Response> {
  const headers = { Authorization: `Bearer ${encodeURI(key)}`, ...init?.headers };
  const response = await sentByPress(fetch(path, { ...init, headers })).catch(() => {
    throw new Refusal({ code: "unreachable" });
  });
  if (response.ok) return response;
  // A proxy's own error page is not JSON.
  const foreign = { code: "proxy_error", params: { status: response.status } };
  throw new Refusal(await response.json().catch(() => foreign));
}

export async function requestJson<T>(path: string, key: string, init?: RequestInit): Promise<T> {
  return (await request(path, key, init)).json();
}

export function postJson(body: object): RequestInit {
  const headers = { "Content-Type": "application/json" };
  return { method: "POST", headers, body: JSON.stringify(body) };
}
