/** The server's tunnel, as the holder of the host key sees it. */
import { signal } from "@preact/signals";
import { postJson, requestJson } from "../net/http.ts";
import { attempt, type Reason } from "../net/refusal.ts";
import { stored } from "../ui/saved/stored.ts";

export type Program = "tailscale" | "cloudflared";

export interface Tunnel {
  status: "off" | "starting" | "up" | "failed";
  program: Program | null;
  url: string | null;
  approval_url: string | null;
  problem: Reason | null;
  installed: Program[];
  install_command: string;
  /** False where the server was given a public address of its own. */
  needed: boolean;
}

const hostKey = stored("host-key", "");
/** Undefined for anyone but the host. */
export const tunnel = signal<Tunnel>();
/** Tells the next page to keep watching. */
const sharing = stored("sharing", false);
let asked = 0;

/** An answer that a later request has overtaken is dropped. */
async function ask(init?: RequestInit): Promise<void> {
  const turn = ++asked;
  const answer = await requestJson<Tunnel>("api/share", hostKey.value, init);
  if (turn !== asked) return;
  tunnel.value = answer;
  sharing.value = answer.status !== "off";
}

export async function refresh(): Promise<void> {
  if (hostKey.value) await ask().catch(() => {});
}

export function start(program?: Program): Promise<boolean> {
  return attempt(ask(postJson({ program })));
}

export function stop(): Promise<boolean> {
  return attempt(ask({ method: "DELETE" }));
}
