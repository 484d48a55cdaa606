"""A dog that has its teeth in someone goes on hurting them, with no roll (15)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Option

from ...buttons import plain
from ...rules import moves, stun
from ...rules.damage import Blow, hurt
from ...rules.in_progress import Go
from ..situation import Handler, Outlook


def options(view: Outlook) -> Iterator[Option]:
    if view.me.grip and view.me.grip.jaws:
        yield plain("maul")


def _maul(go: Go, answer: Answer) -> None:
    play, me = go.play, go.me
    if me.grip:
        victim = play.fighters[me.grip.victim]
        base = sum(moves.base_damage(me, moves.basic(me, "strike", victim.id)).values())
        damage = play.number("damage", base=base, margin=min(base, me.grip.margin // 2))
        blow = Blow(damage, "mauled", me, me.level("strength"), knocks=False)
        with play.involving(victim):
            stun.threaten(play, victim, blow, hurt(play, victim, blow), False)


HANDLERS: Mapping[str, Handler] = {"maul": _maul}
