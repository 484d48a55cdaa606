/** Printing one thing, without the table and the dialog around it. */
import { Printer } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../button.tsx";
import { pressTookEffect } from "../input/presses.ts";
import { t } from "../text.ts";

function removePrintout(): void {
  document.querySelector(".printout")?.remove();
}

/** While it is on screen the browser prints only this. Of several, it prints the newest. */
export function Printable({ title, children }: { title?: string; children: ComponentChildren }) {
  const original = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A dialog cannot run over several pages, so a copy outside it is printed.
    const addPrintout = () => {
      removePrintout();
      const copy = original.current!.cloneNode(true) as Element;
      copy.className = "printout";
      document.body.append(copy);
    };
    addEventListener("beforeprint", addPrintout);
    addEventListener("afterprint", removePrintout);
    return () => {
      removeEventListener("beforeprint", addPrintout);
      removePrintout();
    };
  }, []);
  return (
    <div class="printable" ref={original} data-title={title}>
      {children}
    </div>
  );
}

export function openPrintDialog(): void {
  pressTookEffect();
  print();
}

export function PrintButton() {
  return <Button icon={Printer} onClick={openPrintDialog}>{t("ui.print")}</Button>;
}
