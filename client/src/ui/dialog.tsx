import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { type ComponentChild, type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "./button.tsx";
import { pressTookEffect } from "./input/presses.ts";
import { t } from "./text.ts";
import { Toasts } from "./toasts.tsx";

const stack = signal<{ id: number; content: ComponentChild; fromMenu?: boolean }[]>([]);
/** Those of the stack that are on screen: a lazy one may still be loading. */
const drawn = signal<number[]>([]);
const Level = createContext(0);
let opened = 0;

/** Shows a component that draws a <Dialog>, above any that is open. */
export function openDialog(content: ComponentChild, fromMenu?: boolean): void {
  pressTookEffect();
  stack.value = [...stack.value, { id: ++opened, content, fromMenu }];
}

/** Closes the topmost dialog, and the menu that it came from. Its × goes back to that menu. */
export function closeDialog(): void {
  dialogCloser()();
}

/** For after a wait. It closes the dialog that is topmost now, whatever has come or gone since. */
export function dialogCloser(level = stack.peek().at(-1)?.id): () => void {
  return () => {
    const place = stack.value.findIndex(({ id }) => id === level);
    const first = place - Number(!!stack.value[place]?.fromMenu);
    stack.value = stack.value.filter((_, at) => at < first || at > place);
  };
}

/** The same for the dialog that this component draws, or is in. */
export function useCloseDialog(): () => void {
  return dialogCloser(useContext(Level));
}

export function closeAllDialogs(): void {
  stack.value = [];
}

function close(level: number): void {
  stack.value = stack.value.filter(({ id }) => id !== level);
}

/** A way to drop the dialog that this component was to draw. One that is on screen stays. */
export function useAbandonDialog(): () => void {
  const level = useContext(Level);
  return () => void (drawn.value.includes(level) || close(level));
}

export function Dialogs() {
  return (
    <>
      {stack.value.map(({ id, content }) => (
        <Level.Provider key={id} value={id}>{content}</Level.Provider>
      ))}
      {drawn.value.length === 0 && <Toasts />}
    </>
  );
}

interface Props {
  title: string;
  wide?: boolean;
  /** Buttons that stay in sight while the body scrolls. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

export function Dialog({ title, wide, footer, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const level = useContext(Level);
  const heading = useId();
  // A dialog that another has replaced is closed too, but its place in the stack lives on.
  const closed = ({ target }: Event) => (target as Element).isConnected && close(level);
  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    drawn.value = [...drawn.value, level];
    return () => {
      drawn.value = drawn.value.filter((id) => id !== level);
      // Closing, unlike removing, gives the focus back to whatever opened it.
      dialog.close();
    };
  }, []);
  return (
    <dialog ref={element} class={wide ? "wide" : ""} aria-labelledby={heading} onClose={closed}>
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <IconButton
          icon={X}
          label={t("ui.close")}
          onClick={() =>
            close(level)}
        />
      </div>
      <div class="dialog-body stack" tabIndex={0}>{children}</div>
      {footer && <div class="dialog-foot">{footer}</div>}
      {/* A modal dialog hides and silences everything outside it. */}
      {drawn.value.at(-1) === level && <Toasts />}
    </dialog>
  );
}

/** Asks before something that cannot be taken back. */
export function confirmThen(question: string, verb: string, act: () => unknown): void {
  const agree = () => {
    closeDialog();
    act();
  };
  openDialog(
    <Dialog
      title={verb}
      footer={
        <>
          <Button onClick={closeDialog}>{t("ui.cancel")}</Button>
          <Button tone="danger" onClick={agree}>{verb}</Button>
        </>
      }
    >
      <p>{question}</p>
    </Dialog>,
  );
}
