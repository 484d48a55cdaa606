import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { attempt } from "../../net/refusal.ts";
import type { Careers } from "../../net/wire.gen.ts";
import { tableRequest } from "../session/requests.ts";
import { events, fight } from "../store.ts";
import { belts, nextBilling } from "./state.ts";

const REVISING = ["table.undone", "table.redone", "table.corrected", "table.rebilled"];

/** Fetched again whenever they may have changed. */
export function useCareers(): Careers | undefined {
  const found = useSignal<Careers>();
  const { status, result, billing } = fight.value;
  const revised = events.value.findLast(({ kind }) => REVISING.includes(kind))?.seq;
  useEffect(() => {
    let wanted = true;
    const fetchAll = async () => {
      const careers = await (await tableRequest("careers")).json();
      if (wanted) found.value = careers;
    };
    attempt(fetchAll());
    return () => void (wanted = false);
  }, [status, result, billing, revised, belts.value, nextBilling.value]);
  return found.value;
}
