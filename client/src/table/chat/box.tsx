import { SendHorizontal } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../ui/button.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { t } from "../../ui/text.ts";
import { Menu } from "./menu.tsx";
import { manner, room, speak, speaker, typed } from "./message.ts";
import { Face, voices } from "./voices.tsx";

const Hints = lazy(async () => (await import("./hints.tsx")).Hints, ["hints"]);

function sendOnEnter(event: KeyboardEvent): void {
  const composing = event.isComposing || event.keyCode === 229;
  if (event.key !== "Enter" || event.shiftKey || composing || event.defaultPrevented) return;
  event.preventDefault();
  speak();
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
        enterkeyhint="send"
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
      <IconButton icon={SendHorizontal} label={t("chat.send")} type="submit" />
    </Form>
  );
}
