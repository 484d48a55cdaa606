/**
 * The build sends every dynamic import through here. A browser remembers a module that failed to
 * load, and those that it imports, until the page is reloaded. So the imports are fetched into its
 * cache first, and a module that fails all the same is next imported under another address.
 */
import { loadOnce } from "./load-once.ts";

const running = new Set<string>();
const failures = new Map<string, number>();

const prefetch = loadOnce(async (path) => {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`No ${path}`);
  await response.blob();
});

const importOnce = loadOnce((path) => {
  const url = new URL(path, import.meta.url);
  const failed = failures.get(path) ?? 0;
  return import(failed ? `${url}?${failed}` : url.href).catch((error) => {
    failures.set(path, failed + 1);
    throw error;
  });
});

async function importChunk(path: string, ...imports: string[]): Promise<unknown> {
  await Promise.all(imports.filter((each) => !running.has(each)).map(prefetch));
  const module = await importOnce(path);
  for (const each of [path, ...imports]) running.add(each);
  return module;
}

Object.assign(globalThis, { importChunk });
