import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { has, t } from "../text.ts";

interface BubbleProps {
  id: string;
  anchor: HTMLElement;
  onClose: () => void;
  children: ComponentChildren;
}

function Bubble({ id, anchor, onClose, children }: BubbleProps) {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    anchor.style.setProperty("anchor-name", `--${id}`);
    element.current!.style.setProperty("position-anchor", `--${id}`);
    element.current!.showPopover();
  }, [anchor]);
  const toggled = ({ newState }: ToggleEvent) => newState === "closed" && onClose();
  return (
    <span ref={element} id={id} class="bubble" role="tooltip" popover="auto" onToggle={toggled}>
      {children}
    </span>
  );
}

/** Spread `trigger` on an element and draw `bubble` beside it: it shows on hover and focus. */
export function useTip(content: ComponentChildren) {
  const anchor = useSignal<HTMLElement | null>(null);
  const id = useId();
  const show = (event: Event) => void (anchor.value = event.currentTarget as HTMLElement);
  const hide = () => void (anchor.value = null);
  const shown = content ? anchor.value : null;
  return {
    show,
    hide,
    trigger: {
      "aria-describedby": shown ? id : undefined,
      onPointerEnter: (event: PointerEvent) => event.pointerType === "mouse" && show(event),
      onPointerLeave: (event: PointerEvent) => event.pointerType === "mouse" && hide(),
      onFocus: (event: Event) => (event.target as Element).matches(":focus-visible") && show(event),
      onBlur: hide,
    },
    bubble: shown && <Bubble id={id} anchor={shown} onClose={hide}>{content}</Bubble>,
  };
}

interface Props {
  /** Looks up `term.<name>`. With no such text and no `help`, the children are drawn plain. */
  name?: string;
  help?: ComponentChildren;
  children: ComponentChildren;
}

/** A word that explains itself on hover, focus or tap. */
export function Term({ name, help, children }: Props) {
  const content = help ?? (has(`term.${name}`) && t(`term.${name}`));
  const { trigger, bubble, show } = useTip(content);
  if (!content) return <span>{children}</span>;
  return (
    <span>
      <button type="button" class="term" {...trigger} onClick={show}>{children}</button>
      {bubble}
    </span>
  );
}
