/** The screens before the table: asking a name, waiting for the line, and being turned away. */
import { computed, type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import { Refusal } from "../../net/refusal.ts";
import { assets } from "../../ui/loading/assets.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/forms/fields.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { stored } from "../../ui/saved/stored.ts";
import { t } from "../../ui/text.ts";
import { linkTrouble } from "../layout/banners.tsx";
import { connection } from "./requests.ts";
import { shown } from "../store.ts";

const lastName = stored("name", "");
const arrived = computed(() => shown.value !== undefined);
const SEAT_GONE = ["revoked", "seat_revoked"];

function Door({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="door">
      <div class="stack">
        <img src={assets["icon.svg"]} alt="" />
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}

export function JoinRefused(
  { refusal, token }: { refusal: Refusal; token?: Signal<string | null> },
) {
  const retry = () => {
    if (token && SEAT_GONE.includes(refusal.code)) token.value = null;
    location.reload();
  };
  return (
    <Door title={t("door.shut")}>
      <p role="alert">{refusal.message}</p>
      <Button onClick={retry}>{t("door.retry")}</Button>
    </Door>
  );
}

function NameForm({ onJoin }: { onJoin: (name: string) => void }) {
  const name = useSignal(lastName.value);
  return (
    <Form onSubmit={() => name.value.trim() && onJoin(lastName.value = name.value.trim())}>
      <TextField
        label={t("door.name")}
        value={name.value}
        onChange={(value) => name.value = value}
        maxLength={60}
        required
        autofocus
      />
      <Button tone="primary" type="submit">{t("door.join")}</Button>
    </Form>
  );
}

interface Props {
  title: string;
  token: Signal<string | null>;
  join: (name: string) => void;
  Page: ComponentType;
}

export function JoinTable({ title, token, join, Page }: Props) {
  if (!connection.value) {
    return (
      <Door title={title}>
        <p>{t("door.invited")}</p>
        <NameForm onJoin={join} />
      </Door>
    );
  }
  const dismissal = connection.value.dismissal.value;
  if (dismissal?.final) return <JoinRefused refusal={dismissal.refusal} token={token} />;
  if (arrived.value) return <Page />;
  return (
    <Door title={title}>
      <p role="status">{linkTrouble() ?? t("link.connecting")}</p>
    </Door>
  );
}
