/** The screens before the table: asking a name, waiting for the line, and being turned away. */
import { computed, useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { wayBack } from "../../guide/practice-links.ts";
import type { TableInfo } from "../../net/http.ts";
import { fragment } from "../../net/links.ts";
import { Refusal } from "../../net/refusal.ts";
import { assets } from "../../ui/loading/assets.ts";
import { Button } from "../../ui/button.tsx";
import { closeAllDialogs } from "../../ui/dialog.tsx";
import { bound, TextField } from "../../ui/forms/fields.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { lazy } from "../../ui/loading/lazy.tsx";
import { stored } from "../../ui/saved/stored.ts";
import { t } from "../../ui/text.ts";
import { linkTrouble } from "../layout/banners.tsx";
import type { HeldSeat } from "./held-seat.ts";
import { connection } from "./requests.ts";
import { shown } from "../store.ts";

const ComingBack = lazy(async () => (await import("../people/coming-back.tsx")).ComingBack);
const lastName = stored("name", "");
const arrived = computed(() => shown.value !== undefined);
const SEAT_GONE = ["revoked", "seat_revoked"];

function JoinPage({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="join-page">
      <div class="stack">
        <img src={assets["icon.svg"]} alt="" />
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}

export function JoinRefused({ refusal }: { refusal: Refusal }) {
  useEffect(() => {
    document.title = t("title.table", { name: t("join.refused") });
    closeAllDialogs();
  }, []);
  const retry = () => {
    if (SEAT_GONE.includes(refusal.code)) connection.peek()?.forgetSeat();
    location.reload();
  };
  const back = wayBack(fragment.get("table") ?? "");
  const expired = back && refusal.code === "no_such_table";
  return (
    <JoinPage title={t("join.refused")}>
      <p role="alert">{expired ? t("practice.gone") : refusal.message}</p>
      {!expired && <Button onClick={retry}>{t("join.retry")}</Button>}
      {back && <a class="button primary" href={back}>{t("practice.back")}</a>}
    </JoinPage>
  );
}

function NameForm({ onJoin, autofocus }: { onJoin: (name: string) => void; autofocus?: boolean }) {
  const name = useSignal(lastName.value);
  return (
    <Form onSubmit={() => name.value.trim() && onJoin(lastName.value = name.value.trim())}>
      <TextField
        label={t("join.name")}
        {...bound(name)}
        maxLength={60}
        required
        autofocus={autofocus}
      />
      <Button tone="primary" type="submit">{t("join.submit")}</Button>
    </Form>
  );
}

interface Props {
  info: TableInfo;
  linkKey: string;
  held: HeldSeat;
  join: (name: string) => void;
}

function Welcome({ join, ...link }: Props) {
  const returning = useSignal(!!link.info.away?.length);
  // Another tab has taken the seat.
  useSignalEffect(() => void (link.held.token.value && join("")));
  if (returning.value) {
    return (
      <ComingBack {...link} onSeated={() => join("")}>
        <NameForm onJoin={join} />
      </ComingBack>
    );
  }
  return (
    <>
      <p>{t("join.invited")}</p>
      <NameForm onJoin={join} autofocus />
      <Button tone="quiet" onClick={() => returning.value = true}>{t("join.returning")}</Button>
    </>
  );
}

export function JoinTable({ Page, ...link }: Props & { Page: ComponentType }) {
  const dismissal = connection.value?.dismissal.value;
  if (dismissal?.final) return <JoinRefused refusal={dismissal.refusal} />;
  if (arrived.value) return <Page />;
  return (
    <JoinPage title={link.info.name}>
      {connection.value
        ? <p role="status">{linkTrouble() ?? t("link.connecting")}</p>
        : <Welcome {...link} />}
    </JoinPage>
  );
}
