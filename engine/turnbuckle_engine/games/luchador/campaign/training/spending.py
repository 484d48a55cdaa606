"""Spending experience, between game nights (12.2)."""

from collections.abc import Iterator
from typing import Literal

from turnbuckle_engine.play import Actor, Command, Id, Label, Refusal

from ...buttons import word
from ...sheet import Sheet
from ...state import Fight, Match
from ...terms import STATS
from ..roster import luchador, require_peace, style_of, tell_of
from .purchases import Wish, buy


def between_nights(state: Match) -> bool:
    """A night lasts from its first bell until the GM ends it."""
    return state.fights == state.campaign.training_after


def training_objection(state: Match, actor: Actor) -> Refusal | None:
    if state.status == "running":
        return Refusal("luchador_mid_fight")
    return None if actor.gm or between_nights(state) else Refusal("luchador_mid_night")


def _gains(old: Sheet, new: Sheet) -> Iterator[Label | str]:
    yield from (word(f"check.{stat}") for stat in STATS if new.stats[stat] > old.stats[stat])
    yield from (word(f"check.{id}") for id, now in new.skills.items() if now != old.skills.get(id))
    yield from (extra.name for extra in new.extras if extra not in old.extras)


class Train(Command):
    gm_only = False
    kind: Literal["train"]
    fighter: Id
    wish: Wish

    def run(self, play: Fight, actor: Actor) -> None:
        who = luchador(play.world, actor, self.fighter)
        if objection := training_objection(play.state, actor):
            raise objection
        old = who.sheet
        who.sheet = new = buy(style_of(who), old, self.wish)
        spent = old.experience + old.skill_points - new.experience - new.skill_points
        if not spent:
            raise Refusal("luchador_nothing_to_buy")
        play.tell("luchador.career.trained", who=who, spent=spent, section="12.2")
        if gains := list(_gains(old, new)):
            tell_of(play, who, "luchador.career.improves", gains=gains, section="12.2")
        for was, move in zip(old.signatures, new.signatures, strict=True):
            if move.bought and not was.bought:
                play.tell(
                    "luchador.career.signature_bought", who=who, move=move.name, section="11.1"
                )


class AllowTraining(Command):
    """For a player who missed their chance: spending reopens until the next bell."""

    kind: Literal["allow_training"]

    def run(self, play: Fight, actor: Actor) -> None:
        require_peace(play.state)
        play.state.campaign = play.state.campaign.replace(training_after=play.state.fights)
        play.tell("luchador.career.training_allowed", section="12.2")
