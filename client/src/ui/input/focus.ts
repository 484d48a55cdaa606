/** A control that vanishes or is disabled would drop the keyboard at the top of the page. */

/** The focused control, and then everything that it is inside. */
let trail: HTMLElement[] = [];

function remember(event: Event): void {
  trail = event.composedPath().filter((each) => each instanceof Element) as HTMLElement[];
}

function letGo({ target }: Event): void {
  if (!trail[0]?.contains(target as Node)) trail = [];
}

function holdBeside(control: HTMLElement): void {
  const row = control.parentElement!;
  if (!row.hasAttribute("tabindex")) row.tabIndex = -1;
  row.focus({ preventScroll: true });
}

function rescue(home: string): void {
  const [control] = trail;
  const disabled = control?.isConnected && control.matches(":disabled");
  if (!control || (control.isConnected && !disabled)) return;
  if (document.activeElement !== document.body && document.activeElement !== control) return;
  if (disabled) return holdBeside(control);
  const around = trail.find((each) => each.isConnected && each.hasAttribute("tabindex"));
  const dialog = [...document.querySelectorAll<HTMLElement>("dialog[open] .dialog-body")].at(-1);
  (around ?? dialog ?? document.querySelector<HTMLElement>(home))?.focus({ preventScroll: true });
}

/** Keeps the focus close to where it was, or failing that on what the selector `home` picks. */
export function keepFocus(home: string): () => void {
  const watcher = new MutationObserver(() => rescue(home));
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
  addEventListener("focusin", remember);
  addEventListener("pointerdown", letGo);
  return () => {
    watcher.disconnect();
    removeEventListener("focusin", remember);
    removeEventListener("pointerdown", letGo);
  };
}
