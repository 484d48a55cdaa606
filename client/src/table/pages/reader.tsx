/** Reading a page in the journal. */
import { Eye, PenLine, Printer, Trash2 } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { PageView } from "../../net/wire.gen.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { confirmThen, openDialog } from "../../ui/dialog.tsx";
import { openPrintDialog, Printable } from "../../ui/display/printing.tsx";
import { t } from "../../ui/text.ts";
import { send } from "../session/requests.ts";
import { startEditing } from "./editing/drafts.ts";
import { audienceOf, isShown, titleOf } from "./names.ts";
import { PageBody, useWholePage } from "./page-text.tsx";
import { Sharing } from "./sharing.tsx";

export function ShowButton({ page, small }: { page: PageView; small?: boolean }) {
  const tone = small || page.owner ? "plain" : "primary";
  return (
    <Button
      tone={tone}
      small={small}
      icon={Eye}
      onClick={() => openDialog(<Sharing page={page} />)}
    >
      {t("pages.share")}
    </Button>
  );
}

function remove({ id, title, owner }: PageView): void {
  const question = t(owner ? "pages.delete.ask_note" : "pages.delete.ask", { title });
  confirmThen(question, t("pages.delete"), () => send({ kind: "remove_page", page: id }));
}

export function Reader({ page, turn }: { page: PageView; turn: (id: string) => void }) {
  const whole = useWholePage(page);
  const paper = useRef<HTMLElement>(null);
  // Whatever had the focus may have gone: the editor, a link, or on a phone the contents.
  useEffect(() => {
    const focused = document.activeElement as HTMLElement;
    if (!focused.closest(".journal") || !focused.checkVisibility()) paper.current!.focus();
  }, []);
  const own = page.readers !== null;
  return (
    <div class="page-open">
      <article class="page-paper" ref={paper} tabIndex={0} aria-label={titleOf(page)}>
        <h3 class="page-title" dir="auto">{titleOf(page)}</h3>
        <p class={`page-stamp ${isShown(page) ? "shown" : ""}`}>{audienceOf(page)}</p>
        <Printable title={titleOf(page)}>
          {whole && <PageBody page={whole} turn={turn} />}
        </Printable>
      </article>
      <div class="page-actions">
        {page.editable && own && (
          <IconButton
            icon={Trash2}
            label={t("pages.delete")}
            onClick={() => remove(page)}
          />
        )}
        <IconButton icon={Printer} label={t("ui.print")} onClick={openPrintDialog} />
        {page.editable && (
          <Button
            icon={PenLine}
            disabled={!whole}
            onClick={() => startEditing({ ...whole!, ...page })}
          >
            {t("pages.edit")}
          </Button>
        )}
        {page.editable && own && <ShowButton page={page} />}
      </div>
    </div>
  );
}
