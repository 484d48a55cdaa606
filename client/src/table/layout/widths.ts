import { signal } from "@preact/signals";

function media(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.onchange = () => matches.value = list.matches;
  return matches;
}

/** Upright or on its side. */
export const phone = media("(width < 700px), (height < 500px)");
export const desktop = media("(width >= 1100px) and (height >= 500px)");
export const tall = media("(height >= 900px)");
export const touch = media("(pointer: coarse)");
