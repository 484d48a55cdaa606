/** Finds the build's inputs by folder, so that no list names a game. Paths are from client/. */
import { globSync } from "node:fs";

export const BROWSERS = ["chrome123", "firefox125", "safari17.5"];

export function find(...patterns: string[]): string[] {
  return globSync(patterns).map((path) => path.replaceAll("\\", "/")).sort();
}

/** The game whose folder holds this file, or "core". */
export function scopeOf(path: string): string {
  return path.match(/\/games\/([^/]+)\/./)?.[1] ?? "core";
}

export const gameIds = find("src/games/*/index.ts").map(scopeOf);

/** The part in a name such as "topic.<part>.css": ".lazy", or "" for what loads with the table. */
export function partOf(name: string): string {
  return name.match(/\.[^./]+(?=\.[^./]+$)/)?.[0] ?? "";
}
