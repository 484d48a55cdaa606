import { SendHorizontal } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../ui/button.tsx";
import { Form, isComposing } from "../../ui/forms/form.tsx";
import { lazy } from "../../ui/loading/lazy.tsx";
import { t } from "../../ui/text.ts";
import { touch } from "../layout/widths.ts";
import { Menu } from "./menu.tsx";
import { manner, room, speak, speaker, typed } from "./message.ts";
import { Face, voices } from "./voices.tsx";

const Hints = lazy(async () => (await import("./hints.tsx")).Hints, ["hints"]);

/** A keyboard on the screen has no Shift+Enter, so there Enter starts a line and the button sends. */
function sendOnEnter(event: KeyboardEvent): void {
  const newLine = event.shiftKey || (touch.value && !event.ctrlKey && !event.metaKey);
  if (event.key !== "Enter" || newLine || isComposing(event) || event.defaultPrevented) return;
  event.preventDefault();
  speak();
}

/** Were the button to take the focus, a phone would put its keyboard away after every line. */
function keepKeyboard(event: MouseEvent): void {
  event.preventDefault();
}

function TextBox() {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const { style } = box.current!;
    style.height = "";
    if (typed.value && box.current!.scrollHeight) {
      style.height = `${box.current!.scrollHeight + 2}px`;
    }
  }, [typed.value]);
  return (
    <>
      <textarea
        ref={box}
        rows={1}
        dir="auto"
        enterkeyhint={touch.value ? "enter" : "send"}
        maxLength={room()}
        aria-label={t("chat.label")}
        aria-keyshortcuts="C"
        placeholder={t(`chat.example.${manner.value || "say"}`)}
        value={typed.value}
        onInput={(event) => typed.value = event.currentTarget.value}
        onKeyDown={sendOnEnter}
      />
      {/^[/／]|@/.test(typed.value) && <Hints box={box} />}
    </>
  );
}

export function Chat() {
  const voice = voices.value.find(({ id }) => id === speaker.value);
  return (
    <Form class="chat" onSubmit={speak}>
      <Menu />
      {voice && <Face key={voice.id + voice.name} {...voice} />}
      <TextBox />
      <IconButton
        icon={SendHorizontal}
        label={t("chat.send")}
        type="submit"
        onMouseDown={keepKeyboard}
      />
    </Form>
  );
}
