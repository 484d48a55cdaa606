import { useRef } from "preact/hooks";
import { type Icon, IconButton } from "../../ui/button.tsx";

interface Props {
  icon: Icon;
  label: string;
  accept: string;
  onPick: (files: File[]) => unknown;
}

export function FilesButton({ accept, onPick, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const pick = () => {
    onPick([...input.current!.files!]);
    input.current!.value = "";
  };
  return (
    <>
      <IconButton {...button} onClick={() => input.current!.click()} />
      <input ref={input} type="file" multiple accept={accept} hidden onChange={pick} />
    </>
  );
}
