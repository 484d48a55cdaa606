import { RefreshCw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Role } from "../../net/http.ts";
import { tableFragment } from "../../net/links.ts";
import { ShareOnline } from "../../share/share-online.tsx";
import { Button } from "../../ui/button.tsx";
import { CopyField } from "../../ui/forms/copy.tsx";
import { confirmThen, Dialog } from "../../ui/dialog.tsx";
import { QrCode } from "../../ui/display/qr.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { t } from "../../ui/text.ts";
import { send, tableKey } from "../session/requests.ts";
import { isGm, me, table } from "../store.ts";
import { ReturnRequests } from "./let-in.tsx";
import { ReachNotice, useSharing } from "./reach.tsx";

const ROLES: Role[] = ["player", "spectator", "gm"];

export function SharedLink({ label, link, help }: { label: string; link: string; help: string }) {
  return (
    <div class="shared-link">
      <QrCode label={t("invite.qr", { label })} text={link} />
      <div class="stack grow">
        <p>{help}</p>
        <CopyField label={label} text={link} />
      </div>
    </div>
  );
}

interface Props {
  table: string;
  keys: Record<string, string>;
  bearer?: string;
  /** What the GM must not miss while this dialog covers the table. */
  notices?: ComponentChildren;
  onReplace?: (role: Role) => unknown;
}

export function InviteDialog({ table, keys, bearer = keys.gm, notices, onReplace }: Props) {
  const sharing = useSharing(table, bearer);
  if (!sharing) return null;
  const replace = (role: Role) =>
    confirmThen(t(`invite.replace.${role}`), t("invite.replace"), () => onReplace!(role));
  const tabs = ROLES.filter((role) => role in keys).map((role) => ({
    id: role,
    label: t(`invite.tab.${role}`),
    content: (
      <div class="stack">
        <SharedLink
          label={t(`invite.${role}`)}
          link={sharing.address + tableFragment(table, keys[role])}
          help={t(`invite.help.${role}`)}
        />
        {onReplace && (
          <Button tone="quiet" icon={RefreshCw} onClick={() => replace(role)}>
            {t("invite.leaked")}
          </Button>
        )}
      </div>
    ),
  }));
  return (
    <Dialog title={t("invite.open")}>
      {notices}
      <ShareOnline />
      <ReachNotice {...sharing} />
      <Tabs label={t("invite.links")} tabs={tabs} />
    </Dialog>
  );
}

export function TableInvite() {
  if (!isGm.value) return null;
  return (
    <InviteDialog
      table={table.value.id}
      keys={me.value.keys}
      bearer={tableKey()}
      notices={<ReturnRequests />}
      onReplace={(role) => send({ kind: "replace_key", role })}
    />
  );
}
