"""Spending an action to oppose what someone else's check has set up (5.3.2 to 5.3.4, 14.1)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Option

from ..buttons import among, button
from ..checks import Check
from ..conditions import Effect
from ..fighter import Combatant
from ..rules.in_progress import Activation
from ..terms import Stat
from .situation import Handler, Situation


def options(here: Situation) -> Iterator[Option]:
    if _resistible(here.me):
        group = None if here.me.effect("charmed") else "mike"
        yield button("resist", here.heat_field(), group=group)
    if beggars := [foe for foe in here.everyone if foe.effect("begging")]:
        yield button("harden", among(beggars), here.heat_field())
    if dazed := [foe for foe in here.foes if foe.stun or foe.effect("possum")]:
        yield button("size_up", among(dazed), here.heat_field(), group="mike")


def _resistible(me: Combatant) -> Effect | None:
    """The worst of what can be thrown off."""
    found = (each for each in me.effects if each.by and each.margin is not None)
    return max(found, key=lambda each: each.kind == "charmed", default=None)


def _oppose(
    active: Activation, source: Combatant, bearer: Combatant, effect: Effect | None, stat: Stat
) -> None:
    """As with a grab, the margin wears down until the effect ends."""
    play, me = active.play, active.me
    margin = effect.margin or 0 if effect else 0
    difficulty = {"presence_level": source.level("presence")}
    with play.involving(source):
        check = Check(me, "resist", stat, "5.3", difficulty, against=source, goal=margin + 1)
        left = margin - max(0, active.roll(check).margin)
        if effect and effect in bearer.effects:
            bearer.add_effect(effect.replace(margin=left))
            if left < 0:
                bearer.effects = bearer.effects[:-1]
                play.tell(
                    "luchador.resists", who=me, target=source, what=effect.kind, section="5.3"
                )


def _resist(active: Activation, answer: Answer) -> None:
    if effect := _resistible(active.me):
        _oppose(active, active.play.fighters[effect.by or ""], active.me, effect, "determination")


def _harden(active: Activation, answer: Answer) -> None:
    beggar = active.target(answer)
    _oppose(active, beggar, beggar, beggar.effect("begging"), "determination")


def _size_up(active: Activation, answer: Answer) -> None:
    suspect = active.target(answer)
    _oppose(active, suspect, suspect, suspect.effect("possum"), "wits")


HANDLERS: Mapping[str, Handler] = {"resist": _resist, "harden": _harden, "size_up": _size_up}
