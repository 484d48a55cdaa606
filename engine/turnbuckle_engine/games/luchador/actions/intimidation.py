"""Whom to intimidate (5.3.2). The hardest sets the difficulty, and each further foe adds 1."""

from collections.abc import Iterator

from turnbuckle_engine.play import Answer, Field, Option, Refusal, label

from ..buttons import button, toggle, word
from ..checks import Check, chance
from ..fighter import Combatant
from ..rules.in_progress import Activation
from .situation import Situation


def options(here: Situation, id: str, check: Check, group: str | None) -> Iterator[Option]:
    """One foe or all of them and, where that leaves anything out, a choice of several."""
    others = len(here.everyone) - 1
    everyone = toggle("everyone", rung=-others, extra=False) if others else None
    yield button(id, _target(here), everyone, here.heat_field(), check=check, group=group)
    if others > 1 and len(here.foes) > 1:
        picks = (_pick(foe, place < 2) for place, foe in enumerate(here.foes))
        title = word(f"option.{id}_several")
        several = button(f"{id}-several", *picks, here.heat_field(), title=title, group="mike")
        known = not any(foe.secret for foe in here.foes)
        # Every pick takes a rung, but the first foe is free.
        yield several.replace(rung=chance(check) + 1) if known else several


def _known_will(foe: Combatant) -> int:
    return 0 if foe.secret else foe.level("determination")


def _target(here: Situation) -> Field:
    target = here.targets(here.foes, lambda foe: foe.level("determination"))
    hardest = max(map(_known_will, here.everyone))
    choices = (
        each.replace(rungs={"everyone": -hardest - each.rung}) if hardest > -each.rung else each
        for each in target.choices
    )
    return target.replace(choices=tuple(choices))


def _pick(foe: Combatant, on: bool) -> Field:
    name = label("luchador.field.foe", who=foe)
    return Field(
        id=f"foe-{foe.id}", kind="toggle", label=name, default=on, rung=-1, hardest=_known_will(foe)
    )


def picked(active: Activation, answer: Answer) -> list[Combatant]:
    foes = active.play.state.foes(active.me, active.play.present)
    if answer.text("target"):
        return foes if answer.flag("everyone") else [active.target(answer)]
    if several := [foe for foe in foes if answer.flag(f"foe-{foe.id}")]:
        return several
    raise Refusal("luchador_nobody_picked")
