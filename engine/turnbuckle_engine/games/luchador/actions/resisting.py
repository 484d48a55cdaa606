"""Spending an action to oppose what someone else's check has set up (5.3.2 to 5.3.4, 14.1)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Option

from ..buttons import among, button
from ..checks import Check
from ..conditions import Effect
from ..fighter import Combatant
from ..rules.in_progress import Go
from ..terms import Stat
from .situation import Handler, Outlook


def options(view: Outlook) -> Iterator[Option]:
    if _burden(view.me):
        yield button(
            "resist", view.heat_field(), group=None if view.me.effect("charmed") else "mike"
        )
    if beggars := [foe for foe in view.everyone if foe.effect("begging")]:
        yield button("harden", among(beggars), view.heat_field())
    if dazed := [foe for foe in view.foes if foe.stun or foe.effect("possum")]:
        yield button("size_up", among(dazed), view.heat_field(), group="mike")


def _burden(me: Combatant) -> Effect | None:
    """The worst of what can be thrown off."""
    found = (each for each in me.effects if each.by and each.margin is not None)
    return max(found, key=lambda each: each.kind == "charmed", default=None)


def _oppose(
    go: Go, source: Combatant, bearer: Combatant, effect: Effect | None, stat: Stat
) -> None:
    """As with a grab, the margin wears down until the effect ends."""
    play, me = go.play, go.me
    margin = effect.margin or 0 if effect else 0
    difficulty = {"presence_level": source.level("presence")}
    with play.involving(source):
        check = Check(me, "resist", stat, "5.3", difficulty, against=source, goal=margin + 1)
        left = margin - max(0, go.roll(check).margin)
        if effect and effect in bearer.effects:
            bearer.suffer(effect.replace(margin=left))
            if left < 0:
                bearer.effects = bearer.effects[:-1]
                play.tell(
                    "luchador.resists", who=me, target=source, what=effect.kind, section="5.3"
                )


def _resist(go: Go, answer: Answer) -> None:
    if effect := _burden(go.me):
        _oppose(go, go.play.fighters[effect.by or ""], go.me, effect, "determination")


def _harden(go: Go, answer: Answer) -> None:
    beggar = go.target(answer)
    _oppose(go, beggar, beggar, beggar.effect("begging"), "determination")


def _size_up(go: Go, answer: Answer) -> None:
    suspect = go.target(answer)
    _oppose(go, suspect, suspect, suspect.effect("possum"), "wits")


HANDLERS: Mapping[str, Handler] = {"resist": _resist, "harden": _harden, "size_up": _size_up}
