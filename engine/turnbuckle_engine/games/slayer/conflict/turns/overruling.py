"""The Overlord's hand on a conflict, and the limit on a player's."""

from typing import Literal

from turnbuckle_engine.play import Actor, Command, Id, Refusal, Token

from ...state import SlayerPlay
from ...warrior import Box, Warrior
from .. import holds, stamina
from . import ticks


class MarkBox(Command):
    kind: Literal["mark_box"]
    fighter: Id
    box: Box
    marked: bool

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        me = play.world.fighter(self.fighter)
        if self.box > me.track:
            raise Refusal("bad_field", field="box")
        me.blows = tuple(
            sorted(set(me.blows) - {self.box} | ({self.box} if self.marked else set()))
        )
        play.tell(
            "slayer.box_marked" if self.marked else "slayer.box_cleared",
            who=me,
            section="The Stamina Track",
        )


class BreakHolds(Command):
    kind: Literal["break_holds"]
    fighter: Id

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        holds.escape(play, play.world.fighter(self.fighter))


def edited(play: SlayerPlay, me: Warrior) -> None:
    if not me.faceless:
        me.members = me.mustered = 1
    me.mustered = max(me.mustered, me.members)
    if me.due is not None:
        me.due = max(me.due, play.state.round)
    stamina.fit(play, me)
    holds.settle(play)
    if me.present:
        ticks.enter(play, me)


def walk(play: SlayerPlay, me: Warrior, start: Token, end: Token) -> None:
    """Verticality: a player may climb or drop only while declaring."""
    if start.height != end.height and play.state.up != me.id:
        raise Refusal("slayer.not_your_action")
