import { Crown, Eye, Link, Unlink, UserX } from "lucide-preact";
import type { Intent } from "../../net/intents.ts";
import { tableFragment } from "../../net/links.ts";
import type { SeatView } from "../../net/wire.gen.ts";
import { Button } from "../../ui/button.tsx";
import { confirmThen, Dialog, openDialog } from "../../ui/dialog.tsx";
import { SelectField } from "../../ui/forms/fields.tsx";
import { list, t } from "../../ui/text.ts";
import { preview } from "../gm/preview.ts";
import { send, tableKey } from "../session/requests.ts";
import {
  fighters,
  guests,
  isGm,
  me,
  ownerOf,
  presence,
  previewed,
  roster,
  seats,
  table,
} from "../store.ts";
import { SharedLink } from "./invite.tsx";
import { ReturnRequests } from "./let-in.tsx";
import { PersonalLink } from "./personal-link.tsx";
import { ReachNotice, useSharing } from "./reach.tsx";

function ReissuedLink({ name, claim }: SeatView) {
  const { id } = table.value;
  const sharing = useSharing(id, tableKey());
  if (!sharing) return null;
  return (
    <>
      <SharedLink
        label={t("people.seat_link", { name })}
        link={sharing.address + tableFragment(id, claim!)}
        help={t("people.reissued", { name })}
      />
      <ReachNotice {...sharing} />
    </>
  );
}

function Assign({ id }: SeatView) {
  const others = roster.value.filter((fighter) => ownerOf(fighter.id)?.id !== id);
  return (
    <SelectField
      label={t("people.assign")}
      hideLabel
      value=""
      choices={[
        { value: "", label: t("people.assign") },
        ...others.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      onChange={(fighter) => fighter && send({ kind: "assign", fighter, seat: id })}
    />
  );
}

function SeatTools(seat: SeatView) {
  const { id, name, promoted } = seat;
  const sure = (verb: string, intent: Intent) => () =>
    confirmThen(t(`${verb}.sure`, { name }), t(verb), () => send(intent));
  const promote = promoted
    ? () => send({ kind: "promote", seat: id, gm: false })
    : sure("people.promote", { kind: "promote", seat: id, gm: true });
  return (
    <>
      <Assign {...seat} />
      <div class="row">
        <Button small icon={Eye} onClick={() => preview(id)}>{t("people.preview")}</Button>
        <Button small icon={Crown} aria-pressed={promoted} onClick={promote}>
          {t("people.co_gm")}
        </Button>
        <Button
          small
          icon={Unlink}
          onClick={sure("people.reissue", { kind: "reissue_seat", seat: id })}
        >
          {t("people.reissue")}
        </Button>
        <Button
          small
          tone="danger"
          icon={UserX}
          onClick={sure("people.remove", { kind: "remove_seat", seat: id })}
        >
          {t("people.remove")}
        </Button>
      </div>
      {seat.claim && <ReissuedLink {...seat} />}
    </>
  );
}

function Seat(seat: SeatView) {
  const here = presence.value.seats.includes(seat.id);
  const played = list(seat.fighters.map((id) => fighters.value[id].name));
  const role = seat.promoted ? t("people.co_gm") : t(`people.${seat.role}`);
  const mine = seat.id === me.value.seat;
  const founder = seat.role === "gm" && !seat.promoted;
  return (
    <li class="card stack seat">
      <div class="row">
        <h3>{seat.name}</h3>
        <span class="muted grow">{played ? `${role} · ${played}` : role}</span>
        <span class={here ? "chip good" : "chip muted"}>
          {t(mine ? "people.mine" : here ? "people.here" : "people.away")}
        </span>
      </div>
      {isGm.value && !mine && !founder && <SeatTools {...seat} />}
      {mine && !founder && !previewed.value && (
        <div class="row">
          <Button small icon={Link} onClick={() => openDialog(<PersonalLink />)}>
            {t("people.personal")}
          </Button>
        </div>
      )}
    </li>
  );
}

export function PeopleDialog() {
  // Each device that opens the GM's link has a seat, and the idle ones are only clutter.
  const listed = Object.values(seats.value)
    .filter((seat) => guests.value.includes(seat) || presence.value.seats.includes(seat.id))
    .sort((one, other) => one.joined - other.joined);
  return (
    <Dialog title={t("people.title")}>
      <ReturnRequests />
      <ul class="stack">{listed.map((seat) => <Seat key={seat.id} {...seat} />)}</ul>
      <p class="muted">
        <Eye /> {t("people.spectators", { count: presence.value.spectators })}
      </p>
    </Dialog>
  );
}
