import { signal, useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { storedInTab } from "../saved/stored.ts";

function keptDraft<Values>(key: string) {
  return storedInTab<Values | undefined>(`draft:${key}`, undefined);
}

/**
 * A form's values, a way to change some, and a way to start again once they have been sent.
 * With a key they outlive the form and a reload, so they must be plain JSON.
 */
export function useDraft<Values extends object>(initial: Values, key?: string) {
  const first = useMemo(() => signal(initial), [key]);
  const unkept = useSignal<Values>();
  const draft = key ? keptDraft<Values>(key) : unkept;
  const values = () => ({ ...first.value, ...draft.value });
  const set = (change: Partial<Values>) => void (draft.value = { ...values(), ...change });
  const forget = () => {
    first.value = initial;
    draft.value = undefined;
  };
  return [values(), set, forget] as const;
}

/** A draft that outlives a reload, but ends when its dialog is saved or closed. */
export function useDialogDraft<Values extends object>(initial: Values, key: string) {
  useEffect(() => () => forgetDraft(key), [key]);
  return useDraft(initial, key);
}

export function forgetDraft(key: string): void {
  keptDraft(key).value = undefined;
}

/** A copy with one item replaced or, without a new one, removed. */
export function withItem<Item>(items: Item[], place: number, item?: Item): Item[] {
  return item === undefined ? items.toSpliced(place, 1) : items.with(place, item);
}
