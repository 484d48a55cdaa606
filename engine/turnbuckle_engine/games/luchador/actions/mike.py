"""The combat uses of the mike skills (5.3), and drawing on the crowd to ignore pain (9.2.7)."""

from collections.abc import Iterator, Mapping, Sequence

from turnbuckle_engine.play import Answer, Option

from .. import heat
from ..buttons import button
from ..checks import EXCEPTIONAL, Check, Result
from ..conditions import Effect
from ..fighter import Combatant
from ..rules import demon, grips, initiative
from ..rules.in_progress import Activation
from ..state import Fight
from ..terms import MikeSkill, Stat
from . import intimidation
from .situation import Handler, Situation

REPEAT = 2
SECTIONS = {"promo": "5.3.1", "intimidate": "5.3.2", "trick": "5.3.3", "beg": "5.3.4"}


def options(here: Situation) -> Iterator[Option]:
    me, foes = here.me, here.everyone
    if here.can_try("promo") and here.state.venue.crowd and not me.grappling:
        check = _promo_check(here.play, me)
        yield button("promo", here.heat_field(), check=check, group="mike")
        if me.wound_level and heat.affords(here.state, me, "ignore_pain"):
            more, cost = here.heat_field_beside("ignore_pain"), heat.price("ignore_pain")
            yield button("ignore_pain", more, check=check, cost=cost, group="mike")
    if here.can_try("intimidate") and here.foes:
        yield from intimidation.options(here, "intimidate", _check(me, "intimidate"), "mike")
    if here.can_try("trick") and here.foes:
        target = here.targets(here.foes, lambda foe: foe.level("wits"))
        yield button("distract", target, here.heat_field(), check=_check(me, "trick"), group="mike")
        yield _before_everyone(here, "possum", _against(me, "trick", "wits", foes))
    if here.can_try("beg") and foes and not me.effect("begging"):
        yield _before_everyone(here, "beg", _against(me, "beg", "determination", foes))


def _before_everyone(here: Situation, id: str, check: Check) -> Option:
    """Odds against a secret sheet would be veiled, and the option's explanation with them."""
    secret = check.against and check.against.secret
    return button(id, here.heat_field(), check=None if secret else check, group="mike")


def terror(here: Situation) -> Iterator[Option]:
    if here.me.has("terrifying") and "terrify" not in here.used and here.foes:
        yield from intimidation.options(here, "terrify", _check(here.me, "intimidate"), None)


def _check(me: Combatant, skill: MikeSkill, **difficulty: int) -> Check:
    """Each try in a fight makes the next one harder."""
    parts = {**difficulty, "repeats": REPEAT * me.tries.get(skill, 0), "description": -me.flair}
    return Check(me, skill, skill, SECTIONS[skill], parts, goal=EXCEPTIONAL)


def _against(me: Combatant, skill: MikeSkill, stat: Stat, foes: Sequence[Combatant]) -> Check:
    """The hardest of them sets the difficulty."""
    hardest = max(foes, key=lambda foe: foe.level(stat))
    check = _check(me, skill, **{f"{stat}_level": hardest.level(stat)})
    check.against = next((foe for foe in foes if foe.secret), hardest)
    return check


def _promo_check(play: Fight, me: Combatant) -> Check:
    return _check(me, "promo", crowd=play.state.venue.crowd_difficulty)


def _try(active: Activation, check: Check) -> Result:
    result = active.roll(check)
    active.me.count_try(check.name)
    active.me.flair = 0
    return result


def _promo(active: Activation, answer: Answer) -> None:
    play, me, numbing = active.play, active.me, answer.option == "ignore_pain"
    if numbing:
        heat.burn(play, me, "ignore_pain")
    result = _try(active, _promo_check(play, me))
    if result.success:
        me.tired = max(-40, me.tired - (0 if me.effect("poisoned") else result.margin // 2))
        if numbing:
            me.add_effect(Effect(kind="painless", turns=result.margin + 1))
        play.tell("luchador.numbed" if numbing else "luchador.promo", who=me, section="5.3.1")


def _intimidate(active: Activation, answer: Answer) -> bool:
    play, me = active.play, active.me
    foes = intimidation.picked(active, answer)
    check = _against(me, "intimidate", "determination", foes)
    check.difficulty = {**check.difficulty, "extra_targets": len(foes) - 1}
    with play.involving(*foes):
        result = _try(active, check)
        for foe in foes if result.success else ():
            play.tell("luchador.intimidates", who=me, target=foe, section="5.3.2")
            presence = me.level("presence")
            initiative.set_back(play, foe, presence - foe.amount("intimidated"))
            fear = Effect("intimidated", by=me.id, amount=presence, turns=result.margin + 1)
            foe.add_effect(fear.replace(margin=result.margin))
    return answer.option.startswith("terrify")


def _distract(active: Activation, answer: Answer) -> None:
    play, me, foe = active.play, active.me, active.target(answer)
    with play.involving(foe):
        check = _against(me, "trick", "wits", [foe])
        check.goal = 0
        if _try(active, check).success:
            foe.add_effect(Effect(kind="distracted", by=me.id, turns=2))
            play.tell("luchador.distracts", who=me, target=foe, section="5.3.3")


def _possum(active: Activation, answer: Answer) -> None:
    """If it works, others see only someone who looks stunned."""
    play, me = active.play, active.me
    check = _against(me, "trick", "wits", play.state.foes(me, play.present))
    check.private = True
    result = _try(active, check)
    if result.success:
        me.add_effect(Effect(kind="possum", margin=result.margin))
        play.tell("luchador.reels", who=me, section="6.2.4")
    else:
        play.tell("luchador.overacts", who=me, section="5.3.3")


def _beg(active: Activation, answer: Answer) -> None:
    play, me = active.play, active.me
    me.prone = True
    grips.release(play, me)
    result = _try(active, _against(me, "beg", "determination", play.state.foes(me, play.present)))
    shame = me.effect("humbled")
    turns = (shame.turns or 0 if shame else 0) + (0 if result.success else 2)
    me.add_effect(Effect(kind="humbled", turns=turns))
    demon.feed_on_dishonour(play, me)
    if result.success:
        me.add_effect(Effect("begging", turns=max(1, me.level("presence")), margin=result.margin))
        if holder := play.fighters.get(me.grabbed_by or ""):
            grips.adjust(holder, count=None, held=0, lifted=False)
        play.tell("luchador.begs", who=me, section="5.3.4")


HANDLERS: Mapping[str, Handler] = {
    "promo": _promo,
    "ignore_pain": _promo,
    "intimidate": _intimidate,
    "terrify": _intimidate,
    "distract": _distract,
    "possum": _possum,
    "beg": _beg,
}
