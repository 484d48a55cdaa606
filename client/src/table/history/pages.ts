import { Refusal } from "../../net/refusal.ts";
import { tableRequest } from "../session/requests.ts";
import type { Page, Search } from "./excerpt.ts";

type Query = Partial<Search> & { before?: number; after?: number; limit?: number; kinds?: string };

const SLOW_DOWN_MS = 500;

/** Throws a Refusal. */
export async function fetchPage(query: Query): Promise<Page> {
  const given = Object.entries(query).map(([name, value]) => [name, `${value}`]);
  try {
    return await (await tableRequest(`history?${new URLSearchParams(given)}`)).json();
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "too_fast")) throw error;
    await new Promise((resolve) => setTimeout(resolve, SLOW_DOWN_MS));
    return fetchPage(query);
  }
}
