/** The journal: its contents beside the open page. A phone shows one or the other. */
import { BookOpen, ChevronLeft } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { storedInTab } from "../../ui/saved/stored.ts";
import { t } from "../../ui/text.ts";
import { isGm } from "../store.ts";
import { Contents } from "./contents.tsx";
import { drafts, startNew } from "./editing/drafts.ts";
import { Editor } from "./editing/editor.tsx";
import { importFiles, takingFiles } from "./editing/files.ts";
import { titled } from "./editing/markup.ts";
import { Reader } from "./reader.tsx";
import { pages } from "./state.ts";

const current = storedInTab<string | undefined>("page", undefined);
const turn = (id?: string) => void (current.value = id);

async function addFiles(files: File[]): Promise<void> {
  const [first] = await importFiles(files);
  if (first && !drafts().peek()[current.peek() ?? ""]) turn(first);
}

const fileHandlers = takingFiles(addFiles);

/** What is pasted outside any field becomes a page. */
function paste(event: ClipboardEvent): void {
  fileHandlers.onPaste(event);
  const text = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n");
  if (!text || event.defaultPrevented || document.activeElement?.matches("input, textarea")) return;
  event.preventDefault();
  turn(startNew(titled(text, "")));
}

/** A file that misses the journal's own area would replace the table in the browser. */
function listenForFiles(): () => void {
  const stop = new AbortController();
  addEventListener("paste", paste, stop);
  addEventListener("dragover", fileHandlers.onDragOver, stop);
  addEventListener("drop", fileHandlers.onDrop, stop);
  return () => stop.abort();
}

export function Journal({ page: wanted }: { page?: string }) {
  useLayoutEffect(() => void (wanted && turn(wanted)), []);
  useLayoutEffect(listenForFiles, []);
  const id = current.value ?? "";
  const [draft, page] = [drafts().value[id], pages.value[id]];
  return (
    <Dialog wide title={t("pages.journal")}>
      <div class="journal" data-reading={!!(draft ?? page)}>
        <Contents current={id} turn={turn} addFiles={addFiles} />
        <Button class="page-back" tone="quiet" small icon={ChevronLeft} onClick={() => turn()}>
          {t("pages.contents")}
        </Button>
        {draft && <Editor key={id} id={id} draft={draft} />}
        {!draft && page && <Reader key={id} page={page} turn={turn} />}
        {!draft && !page && (
          <div class="page-welcome">
            <BookOpen aria-hidden="true" />
            <p>{t(isGm.value ? "pages.welcome.gm" : "pages.welcome.player")}</p>
            <p class="muted roomy">{t("pages.welcome.files")}</p>
          </div>
        )}
      </div>
    </Dialog>
  );
}
