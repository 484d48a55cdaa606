/**
 * Spreads a large redraw over short tasks. Once a slice's time is up, components keep what they
 * show and wait for the next. Preact draws parents first, so none runs on its parent's old props.
 */
import "@preact/signals";
import { Component, type ComponentClass, type ComponentType } from "preact";

const SLICE_MS = 10;
/** On a machine too slow for slices, being up to date matters more. */
const LONGEST_WAIT_MS = 700;
/** Since when each has owed a redraw, and those that the next slice must wake. */
const behind = new WeakMap<Component, number>();
const waiting = new Set<Component>();
/** When the current slice ends. It is infinite while everything is drawn at once. */
let deadline = Infinity;
let scheduled = false;

function mustWait(component: Component): boolean {
  const now = performance.now();
  const late = now > deadline;
  if (late) {
    behind.set(component, behind.get(component) ?? now);
    waiting.add(component);
  } else {
    behind.delete(component);
    waiting.delete(component);
  }
  return late;
}

// Hooks keep the method that they find, so this cannot load on demand.
const hasChanged = Component.prototype.shouldComponentUpdate!;
Component.prototype.shouldComponentUpdate = function (...next) {
  return (behind.has(this) || hasChanged.apply(this, next)) && !mustWait(this);
};

/** Any update can wait. This lets a costly part's first drawing wait too. */
export function deferrable<Props extends object>(
  Part: ComponentType<Props>,
): ComponentClass<Props> {
  return class extends Component<Props> {
    private begun = false;

    override render(props: Props) {
      this.begun ||= !mustWait(this);
      return this.begun && <Part {...props} />;
    }
  };
}

function drawFor(ms: number): void {
  for (const component of waiting) component.setState({});
  waiting.clear();
  deadline = performance.now() + ms;
}

/** Ahead of the next frame, where the browser allows, so that the frame has only to paint. */
function urgently(run: () => void): void {
  const { scheduler } = globalThis as { scheduler?: { postTask(run: unknown, how: object): void } };
  if (scheduler) scheduler.postTask(run, { priority: "user-blocking" });
  else setTimeout(run);
}

/** Each slice gets a task to draw in, one for its layout, and a frame. */
function slice(): void {
  scheduled = deadline < Infinity;
  if (!scheduled) return;
  const now = performance.now();
  const overdue = [...waiting].some((each) => now - behind.get(each)! > LONGEST_WAIT_MS);
  drawFor(overdue ? Infinity : SLICE_MS);
  urgently(() => {
    document.body.getBoundingClientRect();
    if (!waiting.size) deadline = Infinity;
  });
  requestAnimationFrame(() => setTimeout(slice));
}

/** Call it with a change that nobody on this page has just asked for. */
export function drawInSlices(): void {
  if (document.hidden) return drawAtOnce();
  deadline = 0;
  if (!scheduled) setTimeout(slice);
  scheduled = true;
}

export function drawAtOnce(): void {
  drawFor(Infinity);
}
