import { Copy } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Button } from "../button.tsx";
import { t } from "../text.ts";
import { toast } from "../toasts.tsx";

/** A link in a box, with a button that copies it. */
export function CopyField({ label, text }: { label: string; text: string }) {
  const input = useRef<HTMLInputElement>(null);
  const copy = () => {
    input.current!.select();
    // navigator.clipboard is absent on plain HTTP, which is how a home network is reached.
    const copied = document.execCommand("copy");
    toast(t(copied ? "ui.copied" : "ui.copy_failed"), copied ? "good" : "bad");
  };
  return (
    <div class="row">
      <input ref={input} class="grow" type="text" readOnly aria-label={label} value={text} />
      <Button icon={Copy} aria-label={t("ui.copy_named", { label })} onClick={copy}>
        {t("ui.copy")}
      </Button>
    </div>
  );
}
