/** The pages in this viewer's journal, and which of them they have read. */
import { computed, type Signal } from "@preact/signals";
import type { PageView } from "../../net/wire.gen.ts";
import { storedAcrossTabs } from "../../ui/saved/stored.ts";
import { me, table, view } from "../store.ts";

export const PARTY = "party";

/** A replay of format 1 has none. */
export const pages = computed<Record<string, PageView>>(() => view.value.pages ?? {});

/** Something by page, which this browser remembers for this seat. */
export function storedByPage<Value>(name: string): () => Signal<Record<string, Value>> {
  const key = computed(() => `${name}:${table.value.id}:${me.value.seat}`);
  const state = computed(() => storedAcrossTabs<Record<string, Value>>(key.value, {}));
  return () => state.value;
}

const readVersions = storedByPage<string>("pages-read");

/** Nobody needs telling of a page that is theirs to share, or of the party's while it is blank. */
export function isUnread({ id, version, readers }: PageView): boolean {
  return readers === null && version !== (readVersions().value[id] ?? (id === PARTY ? "" : null));
}

export function markRead({ id, version }: PageView): void {
  readVersions().value = { ...readVersions().peek(), [id]: version };
}
