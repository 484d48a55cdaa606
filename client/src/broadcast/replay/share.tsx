import { FileDown, FileText } from "lucide-preact";
import { useFetched } from "../../net/fetched.ts";
import { requestJson } from "../../net/http.ts";
import { attempt } from "../../net/refusal.ts";
import { ReachNotice, useSharing } from "../../table/people/reach.tsx";
import { replaySource } from "../../table/sound/entries.tsx";
import { Button } from "../../ui/button.tsx";
import { CopyField } from "../../ui/forms/copy.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/forms/files.tsx";
import { t } from "../../ui/text.ts";
import { replayFile } from "../file/pack.ts";
import type { Player } from "./player.ts";
import { titleOf } from "./recording.ts";
import { matchReport } from "./report.ts";

interface Props {
  player: Player;
  table: string;
  bearer: string;
}

type LinkProps = Props & { passKey: string | null; address?: string };

/** The link never carries a key that would give its reader a seat. */
function MomentLink({ player, table, passKey, address = location.href.split("#")[0] }: LinkProps) {
  const { id, frames } = player.recording;
  const place = new URLSearchParams({
    table,
    replay: id,
    at: `${frames[player.position.value].seq}`,
  });
  if (passKey) place.set("key", passKey);
  return (
    <>
      <p>{t(passKey ? "show.link.help" : "show.link.seated")}</p>
      <CopyField label={t("show.link")} text={`${address}#${place}`} />
    </>
  );
}

function GmsLink(props: LinkProps) {
  const sharing = useSharing(props.table, props.bearer);
  if (!sharing) return null;
  return (
    <>
      <MomentLink {...props} address={sharing.address} />
      <ReachNotice {...sharing} />
    </>
  );
}

function Link(props: Props) {
  const path = `api/tables/${props.table}/pass`;
  const pass = useFetched(() =>
    requestJson<{ key: string | null; gm: boolean }>(path, props.bearer)
  );
  if (!pass.value) return null;
  const Own = pass.value.gm ? GmsLink : MomentLink;
  return <Own {...props} passKey={pass.value.key} />;
}

export function ShareDialog(props: Props) {
  const { recording } = props.player;
  const name = titleOf(recording).slice(0, 80);
  const saveFile = async () =>
    download(`${name}.html`, await replayFile(recording, replaySource.value!.track));
  const saveReport = () =>
    download(`${name}.md`, new Blob([matchReport(props.player)], { type: "text/markdown" }));
  return (
    <Dialog title={t("show.share")}>
      <h3>{t("show.link")}</h3>
      <Link {...props} />
      <h3>{t("show.keep")}</h3>
      <p>{t("show.keep.help")}</p>
      <div class="row">
        <Button icon={FileDown} onClick={() => attempt(saveFile())}>{t("show.keep.file")}</Button>
        <Button icon={FileText} onClick={saveReport}>{t("show.keep.report")}</Button>
      </div>
    </Dialog>
  );
}
