/** A page that the GM has just shown, over whatever the player was doing. */
import { signal } from "@preact/signals";
import { BookOpen } from "lucide-preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { PageView } from "../../net/wire.gen.ts";
import { Button } from "../../ui/button.tsx";
import { closeDialog, Dialog, useAbandonDialog } from "../../ui/dialog.tsx";
import { Printable } from "../../ui/display/printing.tsx";
import { t } from "../../ui/text.ts";
import { openPage } from "./entries.tsx";
import { PageBody, useWholePage } from "./page-text.tsx";
import { pages } from "./state.ts";

/** By page, the handout that is on screen. */
const latest = signal<Record<string, string>>({});

function Sheet({ page }: { page: PageView }) {
  const whole = useWholePage(page);
  const turn = (id: string) => {
    closeDialog();
    openPage(id);
  };
  const keep = <Button icon={BookOpen} onClick={() => turn(page.id)}>{t("pages.open")}</Button>;
  return (
    <Dialog title={page.title} footer={keep}>
      {/* It takes the focus, or a player in mid-sentence would press Close. */}
      <article class="page-paper handout" tabIndex={-1} autofocus>
        <Printable title={page.title}>{whole && <PageBody page={whole} turn={turn} />}</Printable>
      </article>
    </Dialog>
  );
}

/** It closes when the page is taken back, or shown again on top of it. */
export function Handout({ id }: { id: string }) {
  const [own, abandon] = [useId(), useAbandonDialog()];
  const [first] = useState(() => latest.peek()[id]);
  useEffect(() => void (latest.value = { ...latest.peek(), [id]: own }), []);
  const page = [first, own].includes(latest.value[id]) ? pages.value[id] : undefined;
  useEffect(() => void (page || abandon()), [page]);
  return page ? <Sheet page={page} /> : null;
}
