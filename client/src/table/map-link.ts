/** What the map and the portraits need from the line. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { connection, relayed, sendSignal, submit, tableKey } from "./session/requests.ts";
import type { MapLink } from "./map/controller.ts";
import { table } from "./store.ts";

/** Where uploaded pictures come from when there is no line. */
export const pictures = signal<(id: string) => Promise<Blob>>();

function onSignal(hear: Parameters<MapLink["onSignal"]>[0]): () => void {
  const stale = relayed.peek();
  return effect(() => {
    const heard = relayed.value;
    if (heard && heard !== stale) untracked(() => hear(heard));
  });
}

export const mapLink = computed<MapLink | undefined>(() =>
  connection.value && {
    table: table.peek().id,
    key: tableKey(),
    send: submit,
    signal: sendSignal,
    onSignal,
  }
);
