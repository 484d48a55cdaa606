import { signal } from "@preact/signals";
import { UserPlus, X } from "lucide-preact";
import { tableFragment } from "../../net/links.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { CopyField } from "../../ui/forms/copy.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/loading/lazy.tsx";
import { t } from "../../ui/text.ts";
import { tableKey } from "../session/requests.ts";
import { fight, guests, me, table } from "../store.ts";
import { phone, tall } from "../layout/widths.ts";
import { ReachNotice, useSharing } from "./reach.tsx";

const Invite = lazy(async () => (await import("./invite.tsx")).TableInvite);
const dismissed = signal(false);

export function openInvite(): void {
  openDialog(<Invite />);
}

function Dismiss() {
  return <IconButton icon={X} label={t("invite.dismiss")} onClick={() => dismissed.value = true} />;
}

function PlayersLink() {
  const { id } = table.value;
  const sharing = useSharing(id, tableKey());
  if (!sharing) return null;
  const link = sharing.address + tableFragment(id, me.value.keys.player);
  return (
    <div class="nudge">
      <b>{t("invite.nudge")}</b>
      <CopyField label={t("invite.player")} text={link} />
      <Dismiss />
      <ReachNotice {...sharing} />
    </div>
  );
}

/** A phone or a laptop has no room for the link and its warning as well as the map. */
function Reminder() {
  return (
    <div class="nudge brief">
      <Button small icon={UserPlus} onClick={openInvite}>{t("invite.brief")}</Button>
      <Dismiss />
    </div>
  );
}

/** The players' link, in the GM's sight until someone joins or a fight begins. */
export function Nudge() {
  if (guests.value.length || fight.value.status !== "idle" || dismissed.value) return null;
  return phone.value || !tall.value ? <Reminder /> : <PlayersLink />;
}
