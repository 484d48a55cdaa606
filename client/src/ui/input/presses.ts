/**
 * One press has one effect, whatever the control. A control that has sent something is busy until
 * the answer comes, and the second half of a double click does nothing if the first sent something,
 * opened a dialog or put another control under the pointer.
 */
interface Press {
  click: MouseEvent;
  control: Element | null;
  tookEffect: boolean;
}

/** The system tells a double click from two. This only lets a run of them through now and then. */
const DOUBLE_CLICK_MS = 1000;
/** Safari does not count taps, and no browser counts pointer events. */
const DOUBLE_TAP = { ms: 400, pixels: 20 };

let latest: Press | undefined;
/** The press whose handlers are running. */
let current: Press | undefined;
let touching = false;

/** For an effect that may be slow to cover its control, such as a dialog that has to load. */
export function pressTookEffect(): void {
  if (current) current.tookEffect = true;
}

/** Marks some work as the effect of the press that is being handled, if there is one. */
export function sentByPress<Result>(work: Promise<Result>): Promise<Result> {
  if (!current) return work;
  const { control } = current;
  current.tookEffect = true;
  control?.setAttribute("aria-busy", "true");
  return work.finally(() => control?.removeAttribute("aria-busy"));
}

/** Whether the second came soon after the first, and in the same place. */
export function tappedTwice(first: MouseEvent, second: MouseEvent): boolean {
  const apart = Math.hypot(second.x - first.x, second.y - first.y);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP.ms && apart < DOUBLE_TAP.pixels;
}

function doubles(first: MouseEvent, second: MouseEvent): boolean {
  if (second.detail > 1) return second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS;
  return touching && second.detail > 0 && tappedTwice(first, second);
}

function onClick(click: MouseEvent): void {
  const target = click.target as HTMLInputElement;
  // A click on a label comes again on its input.
  const control = target.labels?.[0] ?? target.closest("button, label, input");
  const repeats = latest && doubles(latest.click, click) &&
    (latest.tookEffect || control !== latest.control);
  if (repeats || control?.hasAttribute("aria-busy")) {
    click.preventDefault();
    return click.stopPropagation();
  }
  const press = latest = current = { click, control, tookEffect: false };
  setTimeout(() => current === press && (current = undefined));
}

/** What is typed after a form was sent is a new message, and need not wait. */
function onInput({ target }: Event): void {
  const { form } = target as HTMLInputElement;
  form?.querySelector("[type=submit]")?.removeAttribute("aria-busy");
}

function onKeyDown(event: KeyboardEvent): void {
  const held = event.repeat && event.key === "Enter";
  if (held && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
}

export function guardPresses(): void {
  addEventListener("pointerdown", ({ pointerType }) => touching = pointerType === "touch", true);
  addEventListener("click", onClick, true);
  addEventListener("input", onInput, true);
  addEventListener("keydown", onKeyDown, true);
}
