"""The combat uses of the mike skills (5.3), and drawing on the crowd to ignore pain (9.2.7)."""

from collections.abc import Iterator, Mapping, Sequence

from turnbuckle_engine.play import Answer, Option

from .. import heat
from ..buttons import button, toggle
from ..checks import EXCEPTIONAL, Check, Result
from ..conditions import Effect
from ..fighter import Combatant
from ..rules import demon, initiative
from ..rules.damage import floor
from ..rules.in_progress import Go
from ..state import Fight
from ..terms import MikeSkill, Stat
from .situation import Handler, Outlook

REPEAT = 2
SECTIONS = {"promo": "5.3.1", "intimidate": "5.3.2", "trick": "5.3.3", "beg": "5.3.4"}


def options(view: Outlook) -> Iterator[Option]:
    me, foes = view.me, view.everyone
    if view.can_try("promo") and view.state.venue.crowd and not me.grappling:
        check = _promo_check(view.play, me)
        yield button("promo", view.heat_field(), check=check, group="mike")
        if me.wound_level and heat.affords(view.state, me, "ignore_pain"):
            more, cost = view.heat_field_beside("ignore_pain"), heat.price("ignore_pain")
            yield button("ignore_pain", more, check=check, cost=cost, group="mike")
    if view.can_try("intimidate") and view.foes:
        yield _intimidation(view, "intimidate", "mike")
    if view.can_try("trick") and view.foes:
        target = view.targets(view.foes, lambda foe: foe.level("wits"))
        yield button("distract", target, view.heat_field(), check=_check(me, "trick"), group="mike")
        yield _before_everyone(view, "possum", _against(me, "trick", "wits", foes))
    if view.can_try("beg") and foes and not me.effect("begging"):
        yield _before_everyone(view, "beg", _against(me, "beg", "determination", foes))


def _before_everyone(view: Outlook, id: str, check: Check) -> Option:
    """Odds against a secret sheet would be veiled, and the option's explanation with them."""
    secret = check.against and check.against.secret
    return button(id, view.heat_field(), check=None if secret else check, group="mike")


def terror(view: Outlook, go: Go) -> Iterator[Option]:
    if view.me.has("terrifying") and "terrify" not in go.used and view.foes:
        yield _intimidation(view, "terrify", None)


def _intimidation(view: Outlook, id: str, group: str | None) -> Option:
    target = view.targets(view.foes, lambda foe: foe.level("determination"))
    others = len(view.everyone) - 1
    everyone = toggle("everyone", rung=-others, extra=False) if others else None
    return button(
        id, target, everyone, view.heat_field(), check=_check(view.me, "intimidate"), group=group
    )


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


def _try(go: Go, check: Check) -> Result:
    result = go.roll(check)
    go.me.count_try(check.name)
    go.me.flair = 0
    return result


def _promo(go: Go, answer: Answer) -> None:
    play, me, numbing = go.play, go.me, answer.option == "ignore_pain"
    if numbing:
        heat.burn(play, me, "ignore_pain")
    result = _try(go, _promo_check(play, me))
    if result.success:
        me.tired = max(-40, me.tired - (0 if me.effect("poisoned") else result.margin // 2))
        if numbing:
            me.suffer(Effect(kind="painless", turns=result.margin + 1))
        play.tell("luchador.numbed" if numbing else "luchador.promo", who=me, section="5.3.1")


def _intimidate(go: Go, answer: Answer) -> bool:
    play, me = go.play, go.me
    foes = play.state.foes(me, play.present) if answer.flag("everyone") else [go.target(answer)]
    check = _against(me, "intimidate", "determination", foes)
    check.difficulty = {**check.difficulty, "extra_targets": len(foes) - 1}
    with play.involving(*foes):
        result = _try(go, check)
        for foe in foes if result.success else ():
            play.tell("luchador.intimidates", who=me, target=foe, section="5.3.2")
            presence = me.level("presence")
            initiative.set_back(play, foe, presence - foe.amount("intimidated"))
            turns, margin = result.margin + 1, result.margin
            foe.suffer(
                Effect(kind="intimidated", by=me.id, amount=presence, turns=turns, margin=margin)
            )
    return answer.option == "terrify"


def _distract(go: Go, answer: Answer) -> None:
    play, me, foe = go.play, go.me, go.target(answer)
    with play.involving(foe):
        check = _against(me, "trick", "wits", [foe])
        check.goal = 0
        if _try(go, check).success:
            foe.suffer(Effect(kind="distracted", by=me.id, turns=2))
            play.tell("luchador.distracts", who=me, target=foe, section="5.3.3")


def _possum(go: Go, answer: Answer) -> None:
    """If it works, others see only someone who looks stunned."""
    play, me = go.play, go.me
    check = _against(me, "trick", "wits", play.state.foes(me, play.present))
    check.private = True
    result = _try(go, check)
    if result.success:
        me.suffer(Effect(kind="possum", margin=result.margin))
        play.tell("luchador.reels", who=me, section="6.2.4")
    else:
        play.tell("luchador.overacts", who=me, section="5.3.3")


def _beg(go: Go, answer: Answer) -> None:
    play, me = go.play, go.me
    floor(play, me)
    result = _try(go, _against(me, "beg", "determination", play.state.foes(me, play.present)))
    shame = me.effect("humbled")
    turns = (shame.turns or 0 if shame else 0) + (0 if result.success else 2)
    me.suffer(Effect(kind="humbled", turns=turns))
    demon.relish(play, me)
    if result.success:
        me.suffer(Effect(kind="begging", turns=max(1, me.level("presence")), margin=result.margin))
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
