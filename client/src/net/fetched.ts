import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { attempt } from "./refusal.ts";

/** The latest answer, fetched again when any of `again` changes. A refusal becomes a toast. */
export function useFetched<Answer>(
  fetch: () => Promise<Answer>,
  ...again: unknown[]
): Signal<Answer | undefined> {
  const result = useSignal<Answer>();
  useEffect(() => {
    let wanted = true;
    attempt(fetch().then((answer) => void (wanted && (result.value = answer))));
    return () => void (wanted = false);
  }, again);
  return result;
}
