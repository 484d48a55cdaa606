import { signal } from "@preact/signals";

/** Whether the media query holds, kept up to date. */
export function media(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.onchange = () => matches.value = list.matches;
  return matches;
}
