"""A dog that has its teeth in someone goes on hurting them, with no roll (15)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Option

from ...buttons import plain
from ...rules import moves, stun
from ...rules.damage import Blow, hurt
from ...rules.in_progress import Activation
from ..situation import Handler, Situation


def options(here: Situation) -> Iterator[Option]:
    if here.me.grip and here.me.grip.jaws and here.near:
        yield plain("maul")


def _maul(active: Activation, answer: Answer) -> None:
    play, me = active.play, active.me
    if me.grip:
        victim = play.fighters[me.grip.victim]
        base = sum(moves.base_damage(me, moves.basic(me, "strike", victim.id)).values())
        damage = play.number("damage", **moves.damage_parts(base, me.grip.margin, halved=True))
        blow = Blow(damage, "mauled", me, me.level("strength"), knocks=False)
        with play.involving(victim):
            stun.threaten(play, victim, blow, hurt(play, victim, blow), False)


HANDLERS: Mapping[str, Handler] = {"maul": _maul}
