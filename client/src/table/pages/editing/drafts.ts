/** Pages being written. This browser keeps them until they are saved or thrown away. */
import { newId } from "../../../net/new-id.ts";
import { attempt } from "../../../net/refusal.ts";
import type { WholePage } from "../../../net/wire.gen.ts";
import { t } from "../../../ui/text.ts";
import { toast } from "../../../ui/toasts.tsx";
import { query, submit } from "../../session/requests.ts";
import { pages, storedByPage } from "../state.ts";

export const LIMITS = { title: 120, text: 20_000, secret: 10_000 };

export interface Writing {
  title: string;
  text: string;
  secret: string;
  scene: string | null;
}

export interface Draft {
  /** The page as its writer found it. */
  was: Writing;
  now: Writing;
}

const BLANK: Writing = { title: "", text: "", secret: "", scene: null };

export const drafts = storedByPage<Draft>("page-drafts");

function put(id: string, draft: Draft): void {
  drafts().value = { ...drafts().peek(), [id]: draft };
}

export function startNew(given: Partial<Writing> = {}): string {
  const id = newId();
  put(id, { was: BLANK, now: { ...BLANK, ...given } });
  return id;
}

export function startEditing({ id, title, text, secret = "", scene }: WholePage): void {
  const was = { title, text, secret, scene };
  if (!drafts().peek()[id]) put(id, { was, now: was });
}

export function change(id: string, fields: Partial<Writing>): void {
  const draft = drafts().peek()[id];
  if (draft) put(id, { ...draft, now: { ...draft.now, ...fields } });
}

export function discard(id: string): void {
  const { [id]: _, ...others } = drafts().peek();
  drafts().value = others;
}

export function isChanged({ was, now }: Draft): boolean {
  return JSON.stringify(was) !== JSON.stringify(now);
}

export function discardIfUnchanged(id: string): void {
  const draft = drafts().peek()[id];
  if (draft && !isChanged(draft)) discard(id);
}

/** A page that was deleted while it was being edited is made again. */
function sent(id: string, { was, now }: Draft): Promise<void> {
  const title = now.title.trim() || t("pages.untitled");
  if (!pages.peek()[id]) return submit({ kind: "write_page", id, ...now, title });
  const rewrite = (part: "text" | "secret") => ({ was: was[part], now: now[part] });
  return submit({
    kind: "edit_page",
    page: id,
    ...now.title !== was.title && { title },
    ...now.text !== was.text && { text: rewrite("text") },
    ...now.secret !== was.secret && { secret: rewrite("secret") },
    ...now.scene !== was.scene && { scene: now.scene },
  });
}

async function tellIfMerged(id: string, { was, now }: Draft): Promise<void> {
  const saved = await query({ kind: "page", page: id });
  const merged = (part: "text" | "secret") =>
    now[part] !== was[part] && now[part] !== (saved[part] ?? "");
  if (merged("text") || merged("secret")) toast(t("pages.merged"));
}

/** Whatever is typed while the answer is awaited stays in the draft. */
export async function save(id: string): Promise<void> {
  const draft = drafts().peek()[id];
  if (!draft || !await attempt(sent(id, draft))) return;
  const later = drafts().peek()[id];
  if (later && later !== draft) put(id, { was: draft.now, now: later.now });
  else discard(id);
  await attempt(tellIfMerged(id, draft));
}
