/** The players' link, for someone whose seat this browser does not hold. */
import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { type AwaySeat, requestJson, type TableInfo } from "../../net/http.ts";
import { Button } from "../../ui/button.tsx";
import { list, t } from "../../ui/text.ts";
import type { HeldSeat } from "../session/held-seat.ts";
import { EarlierLink } from "./earlier-link.tsx";
import { ReturnRequest, type ReturnStatus } from "./return-request.ts";

const POLL_MS = 2000;

function AwayList({ away, onPick }: { away: AwaySeat[]; onPick: (seat: string) => void }) {
  if (!away.length) return <p>{t("return.nobody")}</p>;
  return (
    <>
      <p>{t("return.pick")}</p>
      <ul class="stack away-seats">
        {away.map(({ id, name, fighters }) => (
          <li key={id}>
            <Button onClick={() => onPick(id)}>
              <b>{name}</b> {fighters.length > 0 && <small>{list(fighters)}</small>}
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

function Waiting({ name, code, onCancel }: ReturnStatus & { onCancel: () => void }) {
  return (
    <>
      <p role="status">{t("return.waiting", { name })}</p>
      <p class="muted">
        {t("return.code")} <b class="return-code">{code}</b>
      </p>
      <Button onClick={onCancel}>{t("return.cancel")}</Button>
    </>
  );
}

interface Props {
  info: TableInfo;
  linkKey: string;
  held: HeldSeat;
  onSeated: () => void;
  /** The form for someone new. */
  children: ComponentChildren;
}

export function ComingBack({ info, linkKey, held, onSeated, children }: Props) {
  const asking = useMemo(() => new ReturnRequest(info.id, linkKey, held), []);
  const away = useSignal(info.away ?? []);
  useEffect(() => {
    const listAway = () =>
      requestJson<TableInfo>(`api/tables/${info.id}`, linkKey)
        .then((now) => away.value = now.away ?? [], () => {});
    asking.check();
    const polling = setInterval(() => asking.status.peek() ? asking.check() : listAway(), POLL_MS);
    return () => clearInterval(polling);
  }, []);
  useSignalEffect(() => void (asking.status.value?.status === "seated" && onSeated()));
  const [status, refusal] = [asking.status.value, asking.refusal.value];
  return (
    <>
      {refusal && <p class="notice" role="alert">{refusal.message}</p>}
      {status ? <Waiting {...status} onCancel={() => asking.withdraw()} /> : (
        <>
          <h2>{t("return.title")}</h2>
          <AwayList away={away.value} onPick={(seat) => asking.ask(seat)} />
          <EarlierLink table={info.id} />
          <h2>{t("return.new")}</h2>
          {children}
        </>
      )}
    </>
  );
}
