/** Talking to the table. A replay has no connection, and nothing in it may call these. */
import { signal } from "@preact/signals";
import { useFetched } from "../../net/fetched.ts";
import { request } from "../../net/http.ts";
import type { AnswerTo, Exact, Intent, Query } from "../../net/intents.ts";
import { attempt, Refusal } from "../../net/refusal.ts";
import { dialogCloser } from "../../ui/dialog.tsx";
import { t } from "../../ui/text.ts";
import { toast } from "../../ui/toasts.tsx";
import type { Connection, Relayed } from "./connection.ts";
import { previewed, table } from "../store.ts";

export const connection = signal<Connection>();

/** Resolves once the intent's patch is applied. Throws a Refusal, for a form to show in place. */
export function submit<Given extends Intent>(intent: Exact<Given>): Promise<void> {
  if (previewed.peek()) return Promise.reject(new Refusal({ code: "previewing" }));
  const { outbox, seq, socket } = connection.peek()!;
  // A dialog hides the banner that says so.
  if (socket.state.peek() === "reconnecting" && document.querySelector("dialog[open]")) {
    return outbox.add(intent, seq).finally(toast(t("link.reconnecting"), "bad"));
  }
  return outbox.add(intent, seq);
}

/** Like `submit`, but a refusal becomes a toast. Says whether the intent was applied. */
export function send<Given extends Intent>(intent: Exact<Given>): Promise<boolean> {
  return attempt(submit<Given>(intent));
}

/** For a dialog's last button. A refusal leaves the dialog open. */
export async function sendAndClose<Given extends Intent>(intent: Exact<Given>): Promise<boolean> {
  const close = dialogCloser();
  const applied = await send<Given>(intent);
  if (applied) close();
  return applied;
}

/** Throws a Refusal. */
export function query<Asked extends Query>(question: Exact<Asked>) {
  return connection.peek()!.ask(question) as Promise<AnswerTo<Asked>>;
}

/** The latest answer, asked again when the question or any of `again` changes. */
export function useQuery<Asked extends Query>(question: Exact<Asked>, ...again: unknown[]) {
  return useFetched(() => query<Asked>(question), JSON.stringify(question), ...again).value;
}

/** The bearer key for this table's HTTP routes. */
export function tableKey(): string {
  return connection.peek()!.key;
}

/** Calls `api/tables/<id>/<path>`. Throws a Refusal. */
export function tableRequest(path: string, init?: RequestInit): Promise<Response> {
  return request(`api/tables/${table.peek().id}/${path}`, tableKey(), init);
}

export async function tableJson<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  return (await tableRequest(path, init)).json();
}

/** Drags and pings: never stored, never echoed, and dropped while offline. */
export function sendSignal(relayed: Relayed): void {
  connection.peek()?.socket.send({ type: "signal", ...relayed });
}

/** The latest signal from someone else. Subscribe to hear each one. */
export const relayed = signal<Relayed & { seat: string }>();

export interface Noise {
  fighter: string;
  cheers: number;
  boos: number;
}

/** The crowd's latest shouts. Subscribe to hear each lot. */
export const noise = signal<Noise[]>();
