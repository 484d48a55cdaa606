"""Tearing the mask off a helpless luchador (8)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Option
from turnbuckle_engine.play.recording import record_trophy

from ..buttons import button
from ..campaign.masks import lose_mask
from ..checks import Check
from ..conditions import Effect
from ..rules import positions
from ..rules.in_progress import Activation
from .situation import Handler, Situation


def options(here: Situation) -> Iterator[Option]:
    me = here.me
    if me.effect("warns"):
        return
    if prey := [foe for foe in here.near if foe.masked and foe.helpless and foe.id not in me.cowed]:
        check = Check(me, "unmask", "determination", "8")
        target = here.targets(prey, lambda foe: foe.fame_level)
        yield button("unmask", target, here.heat_field(), check=check, group="grab")


def _unmask(active: Activation, answer: Answer) -> None:
    """Whoever loses their nerve never tries that luchador again.

    After a disaster they try no luchador, and speak up whenever one of their side does.
    """
    play, me, foe = active.play, active.me, active.target(answer)
    with play.involving(foe):
        for ally in play.present:
            if ally.side == me.side and ally.effect("warns") and not ally.helpless:
                play.tell("luchador.warns", who=ally, target=me, section="8")
        fame = {"fame": foe.fame_level}
        check = Check(me, "unmask", "determination", "8", fame, against=foe, perilous=True)
        result = active.roll(check)
        if result.success:
            positions.close_in(play, me, foe)
            record_trophy(play.state, "mask", me, foe)
            lose_mask(play, foe)
        else:
            me.cowed = (*me.cowed, foe.id)
        if result.disastrous:
            me.add_effect(Effect(kind="warns"))
            play.tell("luchador.afflicted", who=me, what="warns", section="8")


HANDLERS: Mapping[str, Handler] = {"unmask": _unmask}
