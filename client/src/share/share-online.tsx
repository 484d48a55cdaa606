/** The host's control of the tunnel, and the alert when it dies with no control in sight. */
import { useSignal } from "@preact/signals";
import { Globe, RefreshCw, TriangleAlert } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Refusal } from "../net/refusal.ts";
import { Button } from "../ui/button.tsx";
import { CopyField } from "../ui/forms/copy.tsx";
import { confirmThen, Dialog, openDialog } from "../ui/dialog.tsx";
import { loadPart } from "../ui/loading/parts.ts";
import { t } from "../ui/text.ts";
import { refresh, start, stop, type Tunnel, tunnel } from "./tunnel.ts";

const POLL_MS = 1500;
let inSight = 0;
let watching = false;

export async function watchTunnel(): Promise<void> {
  if (watching) return;
  watching = true;
  do {
    const before = tunnel.value?.status;
    await refresh();
    if (before !== "failed" && tunnel.value?.status === "failed" && !inSight) {
      await loadPart("lazy");
      openDialog(
        <Dialog title={t("share.start")}>
          <ShareOnline />
        </Dialog>,
      );
    }
    await new Promise((wake) => setTimeout(wake, POLL_MS));
  } while (tunnel.value && (inSight || tunnel.value.status !== "off"));
  watching = false;
}

function Off({ installed, install_command }: Tunnel) {
  const pressed = useSignal(false);
  const missing = installed.length === 0;
  return (
    <>
      <div class="row">
        <p class="grow">{t("share.off")}</p>
        <Button
          tone="primary"
          icon={Globe}
          onClick={() => missing ? pressed.value = true : start()}
        >
          {t("share.start")}
        </Button>
      </div>
      {missing && pressed.value && (
        <>
          <p role="alert">{t("share.install")}</p>
          <CopyField label={t("share.command")} text={install_command} />
        </>
      )}
    </>
  );
}

function Starting({ program, approval_url, installed }: Tunnel) {
  return (
    <>
      <div class="row">
        <p class="grow" role="status">
          {t(approval_url ? "share.approve" : "share.starting", { program })}
        </p>
        {!approval_url && <progress aria-label={t("share.start")} />}
        <Button onClick={stop}>{t("ui.cancel")}</Button>
      </div>
      {approval_url && (
        <div class="row">
          <a class="button primary" href={approval_url} target="_blank" rel="noreferrer">
            {t("share.allow")}
          </a>
          {installed.includes("cloudflared") && <UseCloudflared />}
        </div>
      )}
    </>
  );
}

function UseCloudflared() {
  return <Button onClick={() => start("cloudflared")}>{t("share.use_cloudflared")}</Button>;
}

function Up({ program, url }: Tunnel) {
  const confirmStop = () => confirmThen(t("share.stop_sure"), t("share.stop"), stop);
  return (
    <>
      <div class="row">
        <p class="grow" role="status">
          <b>{t("share.up")}</b> <code>{new URL(url!).host}</code>
        </p>
        <Button onClick={confirmStop}>{t("share.stop")}</Button>
      </div>
      <small class="muted">{t(`share.about.${program}`)}</small>
    </>
  );
}

function Failed({ program, problem, installed }: Tunnel) {
  return (
    <>
      <p role="alert">
        <TriangleAlert /> {new Refusal(problem!).message}
      </p>
      <div class="row">
        <Button tone="primary" icon={RefreshCw} onClick={() => start()}>{t("share.again")}</Button>
        {program === "tailscale" && installed.includes("cloudflared") && <UseCloudflared />}
        <Button onClick={stop}>{t("share.stop")}</Button>
      </div>
    </>
  );
}

const PANELS = { off: Off, starting: Starting, up: Up, failed: Failed };

/** It draws nothing for anyone but the host. */
export function ShareOnline() {
  useEffect(() => {
    inSight++;
    watchTunnel();
    return () => inSight--;
  }, []);
  const now = tunnel.value;
  if (!now || (now.status === "off" && !now.needed)) return null;
  const Panel = PANELS[now.status];
  return (
    <section class={`card stack share-online ${now.status}`} aria-label={t("share.start")}>
      <Panel {...now} />
    </section>
  );
}
