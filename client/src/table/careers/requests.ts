import { useFetched } from "../../net/fetched.ts";
import type { Careers } from "../../net/wire.gen.ts";
import { tableJson } from "../session/requests.ts";
import { events, fight } from "../store.ts";
import { belts, nextBilling } from "./state.ts";

const REVISING = ["table.undone", "table.redone", "table.corrected", "table.rebilled"];

/** Fetched again whenever they may have changed. */
export function useCareers(): Careers | undefined {
  const { status, result, billing } = fight.value;
  const revised = events.value.findLast(({ kind }) => REVISING.includes(kind))?.seq;
  const again = [status, result, billing, revised, belts.value, nextBilling.value];
  return useFetched(() => tableJson<Careers>("careers"), ...again).value;
}
