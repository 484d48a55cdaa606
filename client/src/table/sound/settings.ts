/** How loud this viewer wants things, from 0 to 100. */
import { fragment } from "../../net/links.ts";
import { stored } from "../../ui/saved/stored.ts";

/** An overlay has no options, so its link may say. */
function volume(name: string, usual: number) {
  const linked = parseInt(fragment.get(name) ?? "");
  return stored(`${name}-volume`, linked >= 0 ? Math.min(linked, 100) : usual);
}

export const muted = stored("muted", false);
export const volumes = { effects: volume("effects", 70), music: volume("music", 50) };
