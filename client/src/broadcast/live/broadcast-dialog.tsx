/** The table's replays and, for a GM, what a streamer needs. */
import { useSignal } from "@preact/signals";
import { useFetched } from "../../net/fetched.ts";
import { tableFragment } from "../../net/links.ts";
import type { EventView } from "../../net/wire.gen.ts";
import { RecordsButton } from "../../table/careers/entries.tsx";
import { outcome } from "../../table/outcome.ts";
import { send, tableJson, tableKey } from "../../table/session/requests.ts";
import { ReachNotice, useSharing } from "../../table/people/reach.tsx";
import { control, fight, isGm, me, presence, table } from "../../table/store.ts";
import { Button } from "../../ui/button.tsx";
import { language } from "../../ui/loading/catalogue.ts";
import { CopyField } from "../../ui/forms/copy.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { bound, IntegerField } from "../../ui/forms/fields.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { t } from "../../ui/text.ts";
import { toast } from "../../ui/toasts.tsx";
import { type Listing, matchUp, titleOf } from "../replay/recording.ts";
import { ReplayLink } from "./watch-again.tsx";

const LONGEST_DELAY = 600;

type Listed = Listing & { ending: EventView[] };

function Entry({ listing }: { listing: Listed }) {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return (
    <li class="card row">
      <div class="grow">
        <b dir="auto">{titleOf(listing)}</b>
        {listing.billing?.name && <p>{matchUp(listing)}</p>}
        <p class="muted">
          {new Date(listing.began).toLocaleString(language.value, style)} ·{" "}
          {listing.over ? outcome(listing, listing.ending) : t("show.unfinished")}
        </p>
      </div>
      <ReplayLink id={listing.id}>{t("show.watch")}</ReplayLink>
    </li>
  );
}

function Replays() {
  const listings = useFetched(() => tableJson<Listed[]>("replays"), fight.value.status);
  if (listings.value?.length === 0) return <p class="empty">{t("show.no_replays")}</p>;
  return (
    <ul class="stack">
      {listings.value?.toReversed().map((each) => <Entry key={each.id} listing={each} />)}
    </ul>
  );
}

function Delay() {
  const seconds = useSignal(control.value.delay);
  const set = async () => {
    const count = seconds.value;
    if (!await send({ kind: "set_delay", seconds: count })) return;
    toast(count ? t("show.delay.on", { count }) : t("show.delay.off"));
  };
  return (
    <Form onSubmit={set}>
      <p>{t("show.delay.help")}</p>
      <div class="row delay">
        <IntegerField label={t("show.delay")} {...bound(seconds)} min={0} max={LONGEST_DELAY} />
        <Button type="submit">{t("show.delay.set")}</Button>
      </div>
    </Form>
  );
}

function Streaming() {
  const { id } = table.value;
  const sharing = useSharing(id, tableKey());
  if (!sharing) return null;
  const link = `${sharing.address}${tableFragment(id, me.value.keys.spectator)}&overlay`;
  return (
    <>
      <h3>{t("show.delay.title")}</h3>
      <Delay />
      <h3>{t("show.streaming")}</h3>
      <p>{t("show.overlay.help")}</p>
      <CopyField label={t("show.overlay")} text={link} />
      <ReachNotice {...sharing} />
    </>
  );
}

export function BroadcastDialog() {
  return (
    <Dialog
      title={t(isGm.value ? "broadcast.title" : "show.replays")}
      footer={<RecordsButton worded />}
    >
      <p class="muted">{t("show.viewers", { count: presence.value.spectators })}</p>
      {isGm.value && <Streaming />}
      {isGm.value && <h3>{t("show.replays")}</h3>}
      <Replays />
    </Dialog>
  );
}
