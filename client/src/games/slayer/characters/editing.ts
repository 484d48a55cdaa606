/** A sheet being written, and what the server makes of it. */
import { say } from "../../../table/labels.ts";
import { query, useQuery } from "../../../table/session/requests.ts";
import { translatedName } from "../../../table/translated-names.ts";
import { useDraft } from "../../../ui/forms/draft.ts";
import { LOOKS } from "../art/looks.ts";
import { type Warrior, warriors } from "../state.ts";
import type { MoveCard, Sheet, SheetFigures, Study } from "../wire.gen.ts";

export interface Draft {
  name: string;
  sheet: Sheet;
}

export interface Writing {
  draft: Draft;
  set: (change: Partial<Draft>) => void;
}

export interface Editing {
  sheet: Sheet;
  study: Study;
  change: (changes: Partial<Sheet>) => void;
}

/** What each page of a fighter's own sheet is drawn from. */
export interface Page {
  fighter: Warrior;
  figures: SheetFigures;
  study: Study;
}

export const ATTRIBUTES = ["power", "quickness", "chi"] as const;

/** One that nobody has yet, at random so that sheets written side by side seldom make twins. */
function freshLook(): number {
  const all = [...LOOKS.keys()];
  const free = all.filter((look) => !warriors.peek().some(({ details }) => details.look === look));
  const pool = free.length ? free : all;
  return pool[Math.floor(Math.random() * pool.length)];
}

export function blank(star_power: number): Draft {
  const techniques = { punch: 1, kick: 1, wrestle: 1, block: 1, gun_fu: 0, dim_mak: 0 };
  const moves = { arts: [], designs: [], learned: [], combos: [[], [], []], renamed: {} };
  const role = { actor: "", look: freshLook(), traits: ["", "", ""], signature: "" };
  const sheet = { power: 2, quickness: 2, chi: 2, star_power, techniques, ...moves, ...role };
  return { name: "", sheet };
}

/** Words change no number, so typing them asks the server nothing. */
function question(sheet: Sheet) {
  const numbers = { ...sheet, actor: "", look: 0, renamed: {}, traits: [], signature: "" };
  return { kind: "study_sheet" as const, sheet: numbers };
}

/** Throws a Refusal. */
export function askStudy(sheet: Sheet): Promise<Study> {
  return query(question(sheet));
}

export function useStudy(sheet: Sheet): Study | undefined {
  return useQuery(question(sheet));
}

export function useEditing({ draft: { sheet }, set }: Writing): Editing | undefined {
  const study = useStudy(sheet);
  const change = (changes: Partial<Sheet>) => set({ sheet: { ...sheet, ...changes } });
  return study && { sheet, study, change };
}

/** A draft of changes to part of a sheet. It is kept for as long as that part stays as it was. */
export function useRevision<Values extends object>(form: string, id: string, written: Values) {
  return useDraft(written, `slayer.${form}/${id}/${JSON.stringify(written)}`);
}

export function moveName(sheet: Sheet, move: MoveCard): string {
  return translatedName("label", sheet.renamed[move.id]?.trim() ?? "") || say(move.name);
}

/** Without the names that were rubbed out. */
export function tidied(sheet: Sheet): Sheet {
  const renamed = Object.entries(sheet.renamed).filter(([, name]) => name.trim());
  return { ...sheet, renamed: Object.fromEntries(renamed) };
}
