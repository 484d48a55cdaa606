import { useSignal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/text.ts";

const AT_ONCE = 20;

interface Props<Item> {
  /** Oldest first. */
  items: readonly Item[];
  class?: string;
  children: (item: Item) => ComponentChild;
}

/** A list that may be long, newest first and a few at a time. */
export function Latest<Item>({ items, children, class: name = "record-lines" }: Props<Item>) {
  const shown = useSignal(AT_ONCE);
  return (
    <>
      <ul class={name}>{items.slice(-shown.value).reverse().map(children)}</ul>
      {items.length > shown.value && (
        <Button small onClick={() => shown.value += 5 * AT_ONCE}>{t("records.more")}</Button>
      )}
    </>
  );
}
