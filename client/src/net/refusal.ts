import { has, type Params, t } from "../ui/text.ts";
import { toast } from "../ui/toasts.tsx";

export interface Reason {
  code: string;
  params?: Params;
  /** The server's English wording, for a code that this client has no text for. */
  message?: string;
}

/** A `problem` comes in English, and the common kinds say `why` so that they can be reworded. */
function word(code: string, params: Params): string {
  const cause = `refusal.${code}.${params.cause}`;
  if (has(cause)) return t(cause, params);
  const why = `problem.${params.why}`;
  return t(`refusal.${code}`, has(why) ? { ...params, problem: t(why, params) } : params);
}

/** The server's "no", from the socket or over HTTP. Its message is in the viewer's language. */
export class Refusal extends Error {
  readonly code: string;
  readonly params: Params;
  private readonly english?: string;

  constructor({ code, params = {}, message }: Reason) {
    super();
    this.code = code;
    this.params = params;
    this.english = message;
  }

  /** Worded when read, as a refusal may come before the catalogue. */
  override get message(): string {
    const { code, params, english } = this;
    return english && !has(`refusal.${code}`) ? english : word(code, params);
  }
}

/** Waits for some work, shows a refusal as a toast, and says whether the work succeeded. */
export async function attempt(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message, "bad");
    return false;
  }
}
