import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button, type Icon, IconButton } from "../button.tsx";

/** Some systems know no type for a phone's HEIC. */
export const PICTURES = "image/*,.heic,.heif,.avif";

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  // A browser would turn the marks that isolate a name in a sentence into underscores.
  const plain = name.replace(/[\u2068\u2069]/g, "");
  Object.assign(document.createElement("a"), { href, download: plain }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

type Props =
  & { icon: Icon; accept?: string; disabled?: boolean; multiple?: boolean }
  & { onPick: (...files: File[]) => unknown }
  & ({ children: ComponentChildren } | { label: string });

/** With a `label` it is an icon alone. */
export function FileButton({ accept, multiple, onPick, ...look }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const onClick = () => input.current!.click();
  const pick = () => {
    const files = [...input.current!.files!];
    if (files.length) onPick(...files);
    input.current!.value = "";
  };
  return (
    <>
      {"label" in look
        ? <IconButton {...look} onClick={onClick} />
        : <Button {...look} onClick={onClick} />}
      <input ref={input} type="file" multiple={multiple} accept={accept} hidden onChange={pick} />
    </>
  );
}
