import type { ComponentChildren } from "preact";

interface Props {
  onSubmit: () => unknown;
  class?: string;
  id?: string;
  children: ComponentChildren;
}

/** Safari ends an input method's composition before the keydown, and marks it only by a code. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** Enter submits, except the Enter that confirms an input method's composition. */
export function Form({ onSubmit, ...rest }: Props) {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  const guard = (event: KeyboardEvent) => {
    if (event.key === "Enter" && isComposing(event)) event.preventDefault();
  };
  return <form class="stack" {...rest} onSubmit={submit} onKeyDown={guard} />;
}
