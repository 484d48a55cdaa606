/** A fight as the server keeps it. */
import type { JSONPatchDocument } from "immutable-json-patch";
import type { Billing, EventView, Result, View } from "../../net/wire.gen.ts";
import { fighterName } from "../../table/translated-names.ts";
import { list, t } from "../../ui/text.ts";

export interface Listing {
  id: string;
  /** The names on each side. */
  sides: string[][];
  began: number;
  over: boolean;
  winner: string | null;
  result: Result | null;
  billing: Billing | null;
}

export interface Recording extends Listing {
  view: View;
  frames: { seq: number; ops: JSONPatchDocument; events: EventView[] }[];
  /** Data URLs by id. */
  pictures: Record<string, string>;
  /** The ids of its tracks, which are fetched when they are due. */
  music: string[];
}

const MOST_NAMES = 3;

function few(names: string[]): string[] {
  const count = names.length - MOST_NAMES;
  return count > 1 ? [...names.slice(0, MOST_NAMES), t("show.others", { count })] : names;
}

export function titleOf(listing: Listing): string {
  return listing.billing?.name ?? matchUp(listing);
}

export function matchUp({ sides }: Listing): string {
  const teams = sides.map((names) => list(few(names.map(fighterName))));
  const solo = sides.every((names) => names.length === 1);
  return (solo ? few(teams) : teams).join(` ${t("show.versus")} `);
}

/** The page's security policy forbids fetching a data URL. */
export function fileIn(dataUrls: Record<string, string>, id: string): Promise<Blob> {
  if (!(id in dataUrls)) return Promise.reject(new Error("This file has been deleted"));
  const [type, encoded] = dataUrls[id].slice("data:".length).split(";base64,");
  const text = atob(encoded);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
  return Promise.resolve(new Blob([bytes], { type }));
}
