/** Above the chat box: the commands or names that fit, or how the typed command goes on. */
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../ui/text.ts";
import { guests, isGm, me } from "../store.ts";
import { commandOf, type Completion, completions, type Known } from "./completions.ts";
import { typed } from "./message.ts";
import { voices } from "./voices.tsx";

function known(): Known {
  const players = guests.value.filter(({ id }) => id !== me.value.seat);
  return {
    gm: isGm.value,
    hearers: [...isGm.value ? [] : ["GM"], ...players.map(({ name }) => name)],
    speakers: voices.value.map(({ name }) => name),
  };
}

export function Hints({ box }: { box: RefObject<HTMLTextAreaElement | null> }) {
  const text = typed.value;
  const [moved, move] = useState({ text: "", place: 0, closed: false });
  const { place, closed } = moved.text === text ? moved : { place: 0, closed: false };
  const listed = closed ? [] : completions(text, known());
  const command = closed ? undefined : commandOf(text, known());
  const choose = ({ line }: Completion) => {
    typed.value = line;
    box.current!.focus();
  };
  const onKey = (event: KeyboardEvent) => {
    const { key, shiftKey, isComposing, target } = event;
    if (target !== box.current || isComposing || shiftKey || !listed[place]) return;
    const step = { ArrowDown: 1, ArrowUp: listed.length - 1 }[key];
    if (step !== undefined) move({ text, place: (place + step) % listed.length, closed });
    else if (key === "Escape") move({ text, place, closed: true });
    else if (key === "Tab" || (key === "Enter" && moved.text === text)) choose(listed[place]);
    else return;
    event.preventDefault();
  };
  useLayoutEffect(() => {
    document.querySelector(".chat-hints [aria-current=true]")?.scrollIntoView({ block: "nearest" });
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  });
  return (
    <div class="chat-hints">
      {listed.map((each, index) => (
        <button
          key={each.line}
          type="button"
          aria-current={index === place}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => choose(each)}
        >
          <b>{each.label}</b> {each.command && <small>{t(`hints.${each.command}`)}</small>}
        </button>
      ))}
      <p role="status">
        {listed[place]
          ? t("hints.tab", { choice: listed[place].label })
          : command && t(`hints.${command}.example`)}
      </p>
    </div>
  );
}
