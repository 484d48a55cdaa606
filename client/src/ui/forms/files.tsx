import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button, type Icon } from "../button.tsx";
import { unisolated } from "../text.ts";

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: unisolated(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

interface Props {
  icon?: Icon;
  accept?: string;
  disabled?: boolean;
  onPick: (file: File) => unknown;
  children: ComponentChildren;
}

export function FileButton({ accept, onPick, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const pick = () => {
    const [file] = input.current!.files!;
    if (file) onPick(file);
    input.current!.value = "";
  };
  return (
    <>
      <Button {...button} onClick={() => input.current!.click()} />
      <input ref={input} type="file" accept={accept} hidden onChange={pick} />
    </>
  );
}
