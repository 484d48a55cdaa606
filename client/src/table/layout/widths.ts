import { signal } from "@preact/signals";

function media(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.onchange = () => matches.value = list.matches;
  return matches;
}

export const phone = media("(width < 700px)");
export const desktop = media("(width >= 1100px)");
