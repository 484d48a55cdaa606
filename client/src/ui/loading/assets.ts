/** What the build made: the games it found, and the URL of each catalogue and stylesheet. */
import { loadOnce } from "./load-once.ts";

declare const BUILD: { assets: Record<string, string>; games: string[] };

export const { assets, games: gameIds } = BUILD;

const link = loadOnce((href) =>
  new Promise((onload, onerror) => {
    const attributes = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), attributes));
  })
);

export function loadStylesheet(name: string): Promise<unknown> {
  const href = assets[`${name}.css`];
  return href ? link(href) : Promise.resolve();
}
