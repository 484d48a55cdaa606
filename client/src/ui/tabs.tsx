import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

export interface Tab {
  id: string;
  label: ComponentChildren;
  content: ComponentChildren;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  label: string;
  tabs: Tab[];
  /** With `onSelect`, lets the parent choose the tab. */
  selected?: string;
  onSelect?: (id: string) => void;
}

export function Tabs({ label, tabs, selected, onSelect }: Props) {
  const own = useSignal<string>();
  const prefix = useId();
  const current = tabs.find(({ id }) => id === (selected ?? own.value)) ?? tabs[0];
  const select = onSelect ?? ((id: string) => own.value = id);
  const step = ({ key }: KeyboardEvent) => {
    if (!(key in STEPS)) return;
    const { id } = tabs.at((tabs.indexOf(current) + STEPS[key]) % tabs.length)!;
    select(id);
    document.getElementById(prefix + id)!.focus();
  };
  return (
    <div class="tabs stack">
      <div role="tablist" aria-label={label} onKeyDown={step}>
        {tabs.map((tab) => (
          <button
            type="button"
            role="tab"
            key={tab.id}
            id={prefix + tab.id}
            aria-selected={tab === current}
            tabIndex={tab === current ? 0 : -1}
            onClick={() => select(tab.id)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={prefix + current.id} key={current.id}>
        {current.content}
      </div>
    </div>
  );
}
