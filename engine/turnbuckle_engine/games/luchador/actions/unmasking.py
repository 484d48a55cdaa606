"""Tearing the mask off a helpless luchador (8)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Option

from ..buttons import button
from ..campaign.masks import lose_mask
from ..checks import Check
from ..rules import positions
from ..rules.in_progress import Activation
from .situation import Handler, Situation


def options(here: Situation) -> Iterator[Option]:
    me = here.me
    if prey := [foe for foe in here.near if foe.masked and foe.helpless and foe.id not in me.cowed]:
        check = Check(me, "unmask", "determination", "8")
        target = here.targets(prey, lambda foe: foe.fame_level)
        yield button("unmask", target, here.heat_field(), check=check, group="grab")


def _unmask(active: Activation, answer: Answer) -> None:
    """Whoever loses their nerve never tries that luchador again."""
    play, me, foe = active.play, active.me, active.target(answer)
    with play.involving(foe):
        check = Check(me, "unmask", "determination", "8", {"fame": foe.fame_level}, against=foe)
        if active.roll(check).success:
            positions.close_in(play, me, foe)
            lose_mask(play, foe)
        else:
            me.cowed = (*me.cowed, foe.id)


HANDLERS: Mapping[str, Handler] = {"unmask": _unmask}
