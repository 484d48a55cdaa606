/** A link that friends cannot open is never offered silently. */
import { useSignal } from "@preact/signals";
import { TriangleAlert } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { requestJson, type ServerInfo } from "../../net/http.ts";
import { attempt } from "../../net/refusal.ts";
import { shareAddress } from "../../net/share-address.ts";
import { rich } from "../../ui/text.ts";

const POLL_MS = 2000;

export type Sharing = ReturnType<typeof shareAddress>;

/** It keeps asking, for a tunnel can come and go while a link is on the screen. */
export function useSharing(table: string, gmKey: string): Sharing | undefined {
  const sharing = useSignal<Sharing>();
  useEffect(() => {
    const ask = async () => {
      const now = shareAddress(await requestJson<ServerInfo>(`api/server?table=${table}`, gmKey));
      if (now.address !== sharing.peek()?.address) sharing.value = now;
    };
    attempt(ask());
    const polling = setInterval(() => ask().catch(() => {}), POLL_MS);
    return () => clearInterval(polling);
  }, [table]);
  return sharing.value;
}

export function ReachNotice({ reach }: Sharing) {
  if (reach === "anywhere") return null;
  const flags = { host: <code>--host 0.0.0.0</code> };
  return (
    <p class="notice">
      <TriangleAlert /> {rich(`invite.reach.${reach}`, flags)}
    </p>
  );
}
