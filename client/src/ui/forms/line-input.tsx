import type { Signal } from "@preact/signals";

interface Props {
  text: Signal<string>;
  label: string;
  hint?: string;
  shortcut: string;
  limit: number;
}

/** A one-line box with no visible label, which a key jumps to. */
export function LineInput({ text, label, hint = label, shortcut, limit }: Props) {
  return (
    <input
      type="text"
      dir="auto"
      maxLength={limit}
      autocomplete="off"
      aria-label={label}
      aria-keyshortcuts={shortcut}
      placeholder={hint}
      value={text.value}
      onInput={(event) => text.value = event.currentTarget.value}
    />
  );
}
