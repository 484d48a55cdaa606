"""Running a game's own intents."""

from turnbuckle_engine.play import Arriving, Command, Refusal

from ..changes.draft import Draft
from ..documents.records import Cause
from .runner import aside

MADE_LIMIT = 4


def run_command(draft: Draft, command: Command) -> None:
    actor = draft.actor
    arriving = command if isinstance(command, Arriving) else Arriving()
    if (arriving.scene or arriving.offered) and not actor.gm:
        raise Refusal("gm_only")
    sent = command.model_dump(mode="json", exclude_unset=True)
    draft.cause = Cause(seat=draft.viewer.seat, command=sent, pins=draft.pins)
    with aside(draft) as play:
        command.run(play, actor)
        added = [id for id in play.fighters if id not in draft.table.fighters]
        if added and not actor.gm:
            _give_to_their_maker(draft, added)
        if arriving.offered or not actor.gm:
            draft.offer(added)


def _give_to_their_maker(draft: Draft, added: list[str]) -> None:
    """One that was given up still counts, until the GM removes it or another player takes it."""
    table, seat = draft.table, draft.seat
    made = [id for id in seat.made if id in table.fighters]
    counted = {id for id in made if not table.owner(id)} | (table.fighters.keys() & seat.fighters)
    if len(counted) + len(added) > MADE_LIMIT:
        raise Refusal("too_many_made", limit=MADE_LIMIT)
    draft.update_seat(seat, fighters=(*seat.fighters, *added), made=(*made, *added))
