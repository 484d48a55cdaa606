/** Signals that outlive the page. Where site data is blocked or full, they last as long as it. */
import { type Signal, signal } from "@preact/signals";
import { fragment } from "../../net/links.ts";

const signals = new Map<string, Signal>();

/** Several servers can share an origin under different sub-paths. */
function storageKey(name: string): string {
  return `turnbuckle:${location.pathname}:${name}`;
}

function remembered<T>(area: "localStorage" | "sessionStorage", name: string, initial: T) {
  const key = storageKey(name);
  if (signals.has(key)) return signals.get(key) as Signal<T>;
  const state = signal(initial);
  signals.set(key, state);
  try {
    const saved = globalThis[area].getItem(key);
    if (saved !== null) state.value = JSON.parse(saved);
  } catch { /* It starts afresh. */ }
  state.subscribe((value) => {
    try {
      if (value === initial || value === undefined) globalThis[area].removeItem(key);
      else globalThis[area].setItem(key, JSON.stringify(value));
    } catch { /* The signal still holds it. */ }
  });
  return state;
}

/** A signal that this browser remembers. One name is always one signal. */
export function stored<T>(name: string, initial: T): Signal<T> {
  return remembered("localStorage", name, initial);
}

/** Like `stored`, and it follows what other tabs write. */
export function storedAcrossTabs<T>(name: string, initial: T): Signal<T> {
  const [state, key] = [stored(name, initial), storageKey(name)];
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    const saved = localStorage.getItem(key);
    state.value = saved === null ? initial : JSON.parse(saved);
  });
  return state;
}

/** A signal that this browser tab remembers, for the link that it has open. */
export function storedInTab<T>(name: string, initial: T): Signal<T> {
  return remembered("sessionStorage", `${fragment.get("key")}:${name}`, initial);
}
