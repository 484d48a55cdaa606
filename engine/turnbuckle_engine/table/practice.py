"""A practice table, which a player runs alone. It takes a name and one sheet from their table."""

from typing import Literal

from turnbuckle_engine.play import Actor, AnyGame, Fighter, Frozen, Id, Name, Refusal, distinct

from .changes.draft import Change, Draft
from .context import SYSTEM, Context, Viewer
from .creation import create_table
from .documents.records import PracticeOf, Seat
from .documents.table import Table
from .fighters.roster import bring_in
from .people.bouts import begin_bout


class Practice(Frozen):
    mode: Literal["bot", "friend", "lesson"] = "bot"
    """A lesson's table starts empty, since the coach knows its cast."""
    name: Name = "Practice"
    fighter: Id | None = None
    """Left out, it is the seat's first that may be copied. None is a ready-made one."""


def practice_table(
    source: Table, viewer: Viewer, wanted: Practice, id: str, context: Context
) -> Table:
    if (seat := source.seats.get(viewer.seat or "")) is None:
        raise Refusal("practice_needs_seat")
    if source.header.practice:
        raise Refusal("already_practising")
    draft = Draft(create_table(source.game, id, wanted.name, False, context).table, SYSTEM, context)
    draft.undoable = False
    table = draft.table
    table.header = table.header.replace(practice=PracticeOf(table=source.header.id, seat=seat.id))
    learner = table.seats[seat.id] = Seat(
        id=seat.id, name=seat.name, role="gm", token=context.new_key(), joined=context.now
    )
    if wanted.mode != "lesson":
        _set_up_bout(draft, learner, _chosen(source, seat, wanted))
    draft.update_control(unclaimed=wanted.mode == "bot")
    return draft.finish("create").table


def start_bout(table: Table, context: Context) -> Change:
    """A change of its own, so that the feed and the replay have the fight from its start."""
    draft = Draft(table, SYSTEM, context)
    begin_bout(draft)
    return draft.finish("auto")


def _chosen(source: Table, seat: Seat, wanted: Practice) -> Fighter | None:
    if "fighter" not in wanted.model_fields_set:
        own = (source.fighters[id] for id in seat.fighters if id in source.fighters)
        return next((each for each in own if not _concealed(each)), None)
    if wanted.fighter is None:
        return None
    fighter: Fighter = Actor(gm=False, fighters=seat.fighters).own(source.world, wanted.fighter)
    if _concealed(fighter):
        raise Refusal("practice_secret")
    return fighter


def _rested_copy(game: AnyGame, fighter: Fighter) -> Fighter:
    """It goes by way of a character file, which holds nothing that is the GM's alone."""
    copy: Fighter = game.fresh(game.from_character(game.to_character(fighter), fighter.side))
    return copy.replace(portrait=fighter.portrait)


def _concealed(fighter: Fighter) -> bool:
    return not fighter.visible or fighter.secret or fighter.false_name is not None


def _set_up_bout(draft: Draft, learner: Seat, own: Fighter | None) -> None:
    own = _rested_copy(draft.game, own) if own else _ready_made(draft, other_than=None)
    partner = _ready_made(draft, other_than=own.name)
    sides = {own.name: own, distinct(partner.name, [own.name]): partner}
    ours, theirs = bring_in(draft, [f.replace(side=side, npc=False) for side, f in sides.items()])
    draft.update_seat(learner, fighters=(ours,))
    draft.offer([theirs])


def _ready_made(draft: Draft, other_than: str | None) -> Fighter:
    ready: list[Fighter] = list(draft.game.ready_made().values())
    heroes = [each for each in ready if not each.npc and each.name != other_than] or ready
    return heroes[draft.context.roll(len(heroes)) - 1]
