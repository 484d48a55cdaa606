"""Who sits at the table, and whom they play."""

from collections.abc import Iterable
from typing import Literal

from turnbuckle_engine.play import Fighter, Id, Name, Refusal, distinct

from ..actions.runner import aside
from ..changes.draft import Draft
from ..changes.intent import Intent
from ..context import Role
from ..documents.records import Seat
from ..documents.table import Table
from .absences import note_locked_out
from .credentials import with_new_token


def claimable(table: Table, fighter: Fighter) -> bool:
    free = fighter.id in table.control.offered and table.owner(fighter.id) is None
    return free and fighter.visible and not (fighter.npc or fighter.secret)


def _hand_over(draft: Draft, fighter: Fighter, seat: Seat | None) -> None:
    table = draft.table
    owner = table.owner(fighter.id)
    if owner and owner == seat:
        return
    if owner:
        draft.update_seat(owner, fighters=tuple(id for id in owner.fighters if id != fighter.id))
        _release(draft, [fighter.id])
    if seat is not None:
        draft.update_seat(seat, fighters=(*table.seats[seat.id].fighters, fighter.id))
        draft.tell("table.took", seat=seat.id, name=seat.name, who=fighter)
    pilots = {id: on for id, on in table.control.pilots.items() if id != fighter.id}
    draft.update_control(pilots=pilots, since=draft.context.now)
    _bench_unplayed(draft, [fighter.id])


def _bench_unplayed(draft: Draft, ids: Iterable[str]) -> None:
    """For those that need a player. Who joins or leaves a running fight is the GM's call."""
    table = draft.table
    fighters = (table.fighters[id] for id in ids if id in table.fighters)
    moving = [f.id for f in fighters if f.needs_player and f.benched == bool(table.owner(f.id))]
    if moving and table.state.status != "running" and not table.action.outdated:
        with aside(draft) as play:
            for id in moving:
                play.fighters[id].benched = not table.owner(id)


def _release(draft: Draft, fighters: Iterable[str]) -> None:
    draft.update_control(released=tuple(dict.fromkeys((*draft.table.control.released, *fighters))))


def managed_seat(draft: Draft, id: str) -> Seat:
    seat = draft.seat_of(id)
    if seat.id == draft.viewer.seat:
        raise Refusal("own_seat")
    if not draft.table.manages(draft.viewer, seat):
        raise Refusal("founder_only")
    return seat


class Claim(Intent):
    """A player without a fighter picks a free one."""

    gm_only = False
    kind: Literal["claim"]
    fighter: Id

    def apply(self, draft: Draft) -> None:
        table = draft.table
        fighter = table.fighters.get(self.fighter)
        if fighter is None or not claimable(table, fighter):
            raise Refusal("fighter_taken")
        if not draft.viewer.gm and any(id in table.fighters for id in draft.seat.fighters):
            raise Refusal("one_fighter_each")
        _hand_over(draft, fighter, draft.seat)


class Assign(Intent):
    """The GM gives a fighter to a seat. Without a seat, it is freed; its player may do that too."""

    gm_only = False
    kind: Literal["assign"]
    fighter: Id
    seat: Id | None

    def apply(self, draft: Draft) -> None:
        fighter = draft.actor.own(draft.table.world, self.fighter)
        if self.seat is not None and not draft.viewer.gm:
            raise Refusal("gm_only")
        _hand_over(draft, fighter, None if self.seat is None else draft.seat_of(self.seat))


class RenameSeat(Intent):
    gm_only = False
    kind: Literal["rename_seat"]
    name: Name

    def apply(self, draft: Draft) -> None:
        others = (seat.name for seat in draft.table.seats.values() if seat.id != draft.seat.id)
        draft.update_seat(draft.seat, name=distinct(self.name, others))


class RemoveSeat(Intent):
    kind: Literal["remove_seat"]
    seat: Id

    def apply(self, draft: Draft) -> None:
        seat = draft.table.seats.pop(managed_seat(draft, self.seat).id)
        _release(draft, (*seat.fighters, *seat.made))
        draft.tell("table.left", name=seat.name)
        _bench_unplayed(draft, seat.fighters)


class ReissueSeat(Intent):
    """Revoke a seat's personal link, shut its devices out, and make a link that lets one in."""

    kind: Literal["reissue_seat"]
    seat: Id

    def apply(self, draft: Draft) -> None:
        seat = with_new_token(managed_seat(draft, self.seat), draft.context)
        draft.table.seats[seat.id] = seat.replace(claim=draft.context.new_key())
        note_locked_out(draft, seat.id)


class Promote(Intent):
    """Make a player a co-GM, or a player again."""

    kind: Literal["promote"]
    seat: Id
    gm: bool

    def apply(self, draft: Draft) -> None:
        seat = managed_seat(draft, self.seat)
        if draft.seat.promoted or seat.founder:
            raise Refusal("founder_only")
        if seat.promoted == self.gm:
            return
        draft.update_seat(seat, role="gm" if self.gm else "player", promoted=self.gm)
        draft.update_seat(seat, habits=draft.seat.habits if self.gm else {})
        draft.tell("table.promoted", name=seat.name, gm=self.gm)


def _shut_out_other_gms(draft: Draft) -> None:
    """Whoever had the GM's link may also have promoted or reissued a seat for themselves."""
    for seat in list(draft.table.seats.values()):
        if not seat.founder:
            draft.update_seat(seat, role="player", promoted=False, claim=None)
        elif seat.id != draft.viewer.seat:
            del draft.table.seats[seat.id]


class ReplaceKey(Intent):
    """Void a leaked link. Seated players keep their seats, and requests made by it end."""

    kind: Literal["replace_key"]
    role: Role

    def apply(self, draft: Draft) -> None:
        table = draft.table
        if self.role == "gm":
            if draft.seat.promoted:
                raise Refusal("founder_only")
            _shut_out_other_gms(draft)
        if self.role == "player":
            for seat in list(table.seats.values()):
                draft.update_seat(seat, request=None)
        table.keys = table.keys.replace(**{self.role: draft.context.new_key()})


class RenameTable(Intent):
    kind: Literal["rename_table"]
    name: Name

    def apply(self, draft: Draft) -> None:
        draft.table.header = draft.table.header.replace(name=self.name)
