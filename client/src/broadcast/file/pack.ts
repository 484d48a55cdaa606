/** Packs a recording, its player, and their words, styles and fonts into one HTML file. */
import { request } from "../../net/http.ts";
import type { Source } from "../../table/sound/source.ts";
import { dataUrl } from "../../ui/forms/data-url.ts";
import { assets } from "../../ui/loading/assets.ts";
import { type Recording, titleOf } from "../replay/recording.ts";

export interface Packed {
  recording: Recording;
  /** Its music, as data URLs by id. */
  tracks: Record<string, string>;
  /** Data URLs that stand in for the server's files. */
  assets: Record<string, string>;
}

const POLICY =
  "default-src data:; img-src data: blob:; media-src blob:; base-uri 'none'; form-action 'none'";
const STYLE_FILE = /(?<=url\("?)\.\/[^")]+\.(woff2|svg)/g;

async function inlined(path: string): Promise<string> {
  const response = await request(path, "");
  if (!path.endsWith(".css")) return dataUrl(await response.blob());
  const style = await response.text();
  const files = await inlinedAll(style.match(STYLE_FILE) ?? [], (file) => `assets/${file}`);
  const whole = style.replace(STYLE_FILE, (file) => files[file]);
  return dataUrl(new Blob([whole], { type: "text/css;charset=utf-8" }));
}

async function inlinedAll(names: string[], pathOf: (name: string) => string) {
  const entries = names.map(async (name) => [name, await inlined(pathOf(name))] as const);
  return Object.fromEntries(await Promise.all(entries));
}

/** The GM may have deleted some, to free space. */
async function inlinedTracks({ music }: Recording, track: Source["track"]) {
  const entries = music.map((id) =>
    track(id).then(async (blob) => [[id, await dataUrl(blob)]], (refusal) => {
      if (refusal.code === "not_found") return [];
      throw refusal;
    })
  );
  return Object.fromEntries((await Promise.all(entries)).flat());
}

/** Throws a Refusal. The DOM does the escaping, but for the JSON, in which "<" is spelled out. */
export async function replayFile(recording: Recording, track: Source["track"]): Promise<Blob> {
  const scopes = ["core", recording.view.table.game];
  const needed = Object.keys(assets).filter((name) => scopes.includes(name.split(".")[0]));
  const packed: Packed = {
    recording,
    tracks: await inlinedTracks(recording, track),
    assets: await inlinedAll(needed, (name) => assets[name]),
  };
  const page = document.implementation.createHTMLDocument(titleOf(recording));
  const add = (tag: string, attributes: Record<string, string>, text = "") => {
    const element = page.head.appendChild(page.createElement(tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.textContent = text.replaceAll("<", "\\u003c");
    return element;
  };
  page.head.prepend(add("meta", { charset: "utf-8" }));
  add("meta", { "http-equiv": "Content-Security-Policy", content: POLICY });
  add("meta", { name: "viewport", content: "width=device-width, initial-scale=1" });
  add("link", { rel: "icon", href: assets["icon.svg"] });
  add("script", { type: "text/plain" }, await (await request("assets/licences.txt", "")).text());
  add("script", { type: "application/json", id: "packed" }, JSON.stringify(packed));
  add("script", { type: "module", src: await inlined(assets["replay.js"]) });
  return new Blob(["<!DOCTYPE html>", page.documentElement.outerHTML], { type: "text/html" });
}
