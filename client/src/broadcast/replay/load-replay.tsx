/** A replay on the server, which can also be shared and downloaded. */
import { Share2 } from "lucide-preact";
import type { ComponentChild } from "preact";
import { request, requestJson } from "../../net/http.ts";
import { Button } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/loading/lazy.tsx";
import { t } from "../../ui/text.ts";
import type { Player } from "./player.ts";
import type { Recording } from "./recording.ts";
import { cue, ReplayPage } from "./replay-page.tsx";

const Share = lazy(async () => (await import("./share.tsx")).ShareDialog);

function ShareButton(props: { player: Player; table: string; bearer: string }) {
  const share = () => {
    props.player.playing.value = false;
    openDialog(<Share {...props} />);
  };
  return (
    <Button tone="quiet" icon={Share2} onClick={share}>
      <span class="roomy-text">{t("show.share")}</span>
    </Button>
  );
}

/** Throws a Refusal. */
export async function loadReplay(table: string, id: string, key: string): Promise<ComponentChild> {
  const [base, replay] = [`api/tables/${encodeURIComponent(table)}`, encodeURIComponent(id)];
  const track = async (name: string) =>
    (await request(`${base}/music/${name}?replay=${replay}`, key)).blob();
  const player = await cue(await requestJson<Recording>(`${base}/replays/${replay}`, key), track);
  const share = <ShareButton player={player} table={table} bearer={key} />;
  return <ReplayPage player={player} tools={share} />;
}
