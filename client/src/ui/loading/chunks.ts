/**
 * The build sends every dynamic import through here. A browser remembers a module that failed to
 * load, and those that it imports, until the page is reloaded. So the file is asked after first,
 * and one that fails all the same is next imported under another address.
 */
import { loadOnce } from "./load-once.ts";

const failures = new Map<string, number>();

async function fetchChunk(path: string): Promise<unknown> {
  const url = new URL(path, import.meta.url);
  // What the page starts with has just been found, and should not wait.
  const drawn = document.body.childElementCount > 0;
  if (drawn && !(await fetch(url, { method: "HEAD" })).ok) throw new Error(`No ${path}`);
  const failed = failures.get(path) ?? 0;
  return import(failed ? `${url}?${failed}` : url.href).catch((error) => {
    failures.set(path, failed + 1);
    throw error;
  });
}

Object.assign(globalThis, { importChunk: loadOnce(fetchChunk) });
