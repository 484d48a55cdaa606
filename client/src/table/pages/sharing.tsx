/** Choosing who may read a page. */
import { useSignal } from "@preact/signals";
import type { PageView } from "../../net/wire.gen.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { CheckField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import { sendAndClose } from "../session/requests.ts";
import { me, seats } from "../store.ts";
import { isShown, readersOf } from "./names.ts";

export function Sharing({ page }: { page: PageView }) {
  const before = readersOf(page);
  const chosen = useSignal(before);
  const others = Object.values(seats.value)
    .filter(({ id, role }) => id !== me.value.seat && (page.owner || role === "player"));
  const everyone = chosen.value === "all";
  const ids = others.map(({ id }) => id).filter((id) => everyone || chosen.value.includes(id));
  const to = everyone ? "all" : ids;
  const again = isShown(page) && String([to].flat().sort()) === String([before].flat().sort());
  const share = (to: "all" | string[], again = false) =>
    sendAndClose({ kind: "share_page", page: page.id, to, again });
  const footer = (
    <>
      {isShown(page) && <Button onClick={() => share([])}>{t("pages.share.hide")}</Button>}
      <Button tone="primary" disabled={!to.length} onClick={() => share(to, again)}>
        {t(again && !page.owner ? "pages.share.again" : "pages.share.do")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("pages.share.title", { title: page.title })} footer={footer}>
      <p class="muted">{t(page.owner ? "pages.share.about_note" : "pages.share.about")}</p>
      <div>
        <CheckField
          label={t("pages.share.all")}
          hint={t("pages.share.all.hint")}
          value={everyone}
          onChange={(on) => chosen.value = on ? "all" : []}
        />
        {others.map(({ id, name }) => (
          <CheckField
            key={id}
            label={name}
            value={ids.includes(id)}
            onChange={(on) => chosen.value = on ? [...ids, id] : ids.filter((each) => each !== id)}
          />
        ))}
      </div>
    </Dialog>
  );
}
