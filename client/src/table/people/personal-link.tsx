import { tableFragment } from "../../net/links.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { t } from "../../ui/text.ts";
import { tableKey } from "../session/requests.ts";
import { table } from "../store.ts";
import { SharedLink } from "./invite.tsx";
import { useSharing } from "./reach.tsx";

/** Its key is the seat's token. */
export function PersonalLink() {
  const [{ id }, key] = [table.value, tableKey()];
  const sharing = useSharing(id, key);
  if (!sharing) return null;
  return (
    <Dialog title={t("people.personal")}>
      <SharedLink
        label={t("people.personal")}
        link={sharing.address + tableFragment(id, key)}
        help={t("people.personal.help")}
      />
      <a href={tableFragment(id, key)}>{t("people.personal.open")}</a>
    </Dialog>
  );
}
