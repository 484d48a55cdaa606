/** The GM's side of coming back: who is waiting, and one tap for each. */
import { useEffect, useState } from "preact/hooks";
import type { SeatView } from "../../net/wire.gen.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, openDialog } from "../../ui/dialog.tsx";
import { sound } from "../../ui/saved/preferences.ts";
import { t } from "../../ui/text.ts";
import { chime } from "../sound/entries.tsx";
import { phone } from "../layout/widths.ts";
import { connection, send } from "../session/requests.ts";
import { presence, seats } from "../store.ts";

const LAPSE_CHECK_MS = 10_000;

/** Oldest first, so that a new request does not move the one that the GM is about to tap. */
function useWaiting(): SeatView[] {
  const [, checkedAt] = useState(0);
  useEffect(() => {
    const checking = setInterval(() => checkedAt(Date.now()), LAPSE_CHECK_MS);
    return () => clearInterval(checking);
  }, []);
  const now = Date.now() / 1000 + connection.peek()!.clockLead;
  return Object.values(seats.value)
    .filter(({ request }) => request && request.until > now)
    .sort((one, other) => one.request!.until - other.request!.until);
}

function Request({ id: seat, name, request, promoted }: SeatView) {
  const { code } = request!;
  return (
    <li class="row">
      <span class="grow">
        {t(promoted ? "return.asks.co_gm" : "return.asks", { name })} {t("return.their_code")}{" "}
        <b class="return-code">{code}</b>{" "}
        {presence.value.seats.includes(seat) && <em>{t("return.connected")}</em>}
      </span>
      <Button
        small
        tone="primary"
        aria-label={t("return.let_in.named", { name })}
        onClick={() => send({ kind: "let_in", seat, code })}
      >
        {t("return.let_in")}
      </Button>
      <Button
        small
        aria-label={t("return.turn_away.named", { name })}
        onClick={() => send({ kind: "turn_away", seat })}
      >
        {t("return.turn_away")}
      </Button>
    </li>
  );
}

function AllRequests() {
  return (
    <Dialog title={t("return.requests")}>
      {useWaiting().length ? <ReturnRequests most={Infinity} /> : <p>{t("return.none")}</p>}
    </Dialog>
  );
}

export function ReturnRequests({ most = phone.value ? 1 : 3 }: { most?: number }) {
  const waiting = useWaiting();
  if (!waiting.length) return null;
  const count = waiting.length - most;
  return (
    <ul class="return-requests" aria-label={t("return.requests")}>
      {waiting.slice(0, most).map((seat) => <Request key={seat.id} {...seat} />)}
      {(count > 0 || waiting.length > 2) && (
        <li class="row">
          {count > 0 && (
            <Button small onClick={() => openDialog(<AllRequests />)}>
              {t("return.more", { count })}
            </Button>
          )}
          <Button small onClick={() => send({ kind: "turn_away" })}>
            {t("return.turn_all_away")}
          </Button>
        </li>
      )}
    </ul>
  );
}

/** It chimes for the first to wait, and not for each who joins them. */
export function ReturnBanner() {
  const any = useWaiting().length > 0;
  useEffect(() => void (any && sound.peek() && chime()), [any]);
  return <ReturnRequests />;
}
