/** What a pack holds, and what it would do here, before anything is imported. */
import { useSignal } from "@preact/signals";
import { PackageOpen } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { attempt, Refusal } from "../../net/refusal.ts";
import type { PackContents, PackItem } from "../../net/wire.gen.ts";
import { Button } from "../../ui/button.tsx";
import { closeAllDialogs, Dialog } from "../../ui/dialog.tsx";
import { bound, CheckField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import { toast } from "../../ui/toasts.tsx";
import { ItemName } from "./items.tsx";
import { KINDS, sendPack } from "./requests.ts";

export function Preview({ pack }: { pack: Blob }) {
  const found = useSignal<PackContents | Refusal>();
  useEffect(() => {
    sendPack(pack, { preview: true, restore: false })
      .then((contents) => found.value = contents, (refusal) => found.value = refusal);
  }, [pack]);
  if (found.value && !(found.value instanceof Error)) {
    return <Contents pack={pack} contents={found.value} />;
  }
  return (
    <Dialog title={t("packs.import")}>
      {found.value ? <p role="alert">{found.value.message}</p> : (
        <label class="stack">
          {t("packs.reading")}
          <progress />
        </label>
      )}
    </Dialog>
  );
}

function Contents({ pack, contents }: { pack: Blob; contents: PackContents }) {
  const { title, about, edition, pictures, items } = contents;
  const restore = useSignal(false);
  const fateOf = ({ fate }: PackItem) => restore.value && fate === "removed_here" ? "new" : fate;
  const changes = items.some((item) => ["new", "updated"].includes(fateOf(item)));
  const drawn = useRef(true);
  useEffect(() => () => void (drawn.current = false), []);
  const bring = async () => {
    if (!await attempt(sendPack(pack, { preview: false, restore: restore.value }))) return;
    if (drawn.current) closeAllDialogs();
    toast(t("packs.done", { title }));
  };
  return (
    <Dialog
      title={title}
      footer={
        <Button tone="primary" icon={PackageOpen} disabled={!changes} onClick={bring}>
          {t("packs.bring")}
        </Button>
      }
    >
      <p class="muted">{t("packs.facts", { edition, pictures })}</p>
      {about && <p class="pack-about" dir="auto">{about}</p>}
      <p>{t(changes ? "packs.private" : "packs.nothing")}</p>
      {items.some(({ fate }) => fate === "removed_here") && (
        <CheckField label={t("packs.restore")} {...bound(restore)} />
      )}
      {KINDS.filter((kind) => items.some((item) => item.kind === kind)).map((kind) => (
        <section key={kind}>
          <h3>{t(`packs.kind.${kind}`)}</h3>
          <ul class="pack-items">
            {items.filter((item) =>
              item.kind === kind
            ).map((item) => (
              <li key={item.id} data-fate={fateOf(item)}>
                <ItemName item={item} /> <small>{t(`packs.fate.${fateOf(item)}`)}</small>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}
