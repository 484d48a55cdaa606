"""Tagging a partner in. It takes the action, and the partner acts from the next turn."""

from collections.abc import Iterator, Mapping
from functools import partial

from turnbuckle_engine.play import Answer, Option, label

from ..buttons import button, word
from ..fighter import Combatant
from ..rules import corners, positions, tag_team
from ..rules.in_progress import Activation
from .situation import NEAREST, Handler, Situation

ARM = 3
"""Feet by which a tag may fall short of the corner."""


def options(here: Situation) -> Iterator[Option]:
    me = here.me
    if here.state.match != "tag":
        return
    team = (who for who in here.play.present if who.side == me.side)
    partners = [who for who in team if who.awaits_tag and who.fit][:NEAREST]
    for who in partners:
        tag = button(f"tag-{who.id}", title=label("luchador.option.tag", who=who))
        if me.grappling or me.prone:
            yield tag.replace(reason=word("reason.in_a_grab" if me.grappling else "reason.prone"))
        elif corners.feet_to(here.stage, me, who) <= here.feet + ARM:
            yield tag
        else:
            yield button(f"corner-{who.id}", title=label("luchador.option.corner", who=who))


def partner_of(fighters: Mapping[str, Combatant], option: str) -> Combatant:
    return fighters[option.partition("-")[2]]


def _tag(active: Activation, answer: Answer) -> None:
    play, me = active.play, active.me
    partner = partner_of(play.fighters, answer.option)
    play.restage("corner", partial(corners.meeting, who=me, partner=partner))
    partner.at_corner, partner.initiative, partner.acted = False, me.initiative, True
    partner.tiebreak = me.tiebreak
    play.tell("luchador.tags", who=me, target=partner)
    tag_team.step_out(play, me)
    play.restage("tag", partial(corners.swapped, one=me, other=partner))


def _head_for_corner(active: Activation, answer: Answer) -> None:
    play, me = active.play, active.me
    partner = partner_of(play.fighters, answer.option)
    positions.close_in(play, me, partner, positions.feet_left(me))
    play.tell("luchador.closes_in", who=me, target=partner, section="7.3")


HANDLERS: Mapping[str, Handler] = {"tag": _tag, "corner": _head_for_corner}
