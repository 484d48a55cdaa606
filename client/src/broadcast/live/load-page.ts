import type { ComponentType } from "preact";
import { fragment } from "../../net/links.ts";
import { loadShow } from "../commentary.ts";
import { SpectatorPage } from "./spectator-page.tsx";

/** Call it once the game has been entered. */
export async function loadSpectatorPage(): Promise<ComponentType> {
  const overlay = fragment.has("overlay") ? import("./overlay.tsx") : undefined;
  await loadShow();
  return (await overlay)?.StreamOverlay ?? SpectatorPage;
}
