import type { ComponentChildren } from "preact";

interface Props {
  onSubmit: () => unknown;
  class?: string;
  id?: string;
  children: ComponentChildren;
}

/** Enter submits, except the Enter that confirms an input method's composition. */
export function Form({ onSubmit, ...rest }: Props) {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  const guard = (event: KeyboardEvent) => {
    // Safari ends the composition before this keydown, and marks it only by the code 229.
    const composing = event.isComposing || event.keyCode === 229;
    if (event.key === "Enter" && composing) event.preventDefault();
  };
  return <form class="stack" {...rest} onSubmit={submit} onKeyDown={guard} />;
}
