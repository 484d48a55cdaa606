/** The ways between a table and the practice table that this browser opened from it. */
import { stored } from "../ui/saved/stored.ts";

interface PracticeLinks {
  id: string;
  key: string;
  /** The fragment that opens the table that it came from. */
  back: string;
}

/** By the id of the seat that opened it. */
export const practices = stored<Record<string, PracticeLinks>>("practices", {});

export function wayBack(practice: string): string | undefined {
  return Object.values(practices.value).find(({ id }) => id === practice)?.back;
}
