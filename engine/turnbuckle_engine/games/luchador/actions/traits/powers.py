"""Strange powers of the GM's own devising (14.1)."""

from collections.abc import Iterator, Mapping
from functools import partial

from turnbuckle_engine.play import Answer, Option

from ...asking.second_chances import make_check
from ...buttons import FATIGUE, button, word
from ...checks import Check, Pace, Result, opposed
from ...conditions import Effect, Move, Stun
from ...fighter import Combatant
from ...rules import grips, moves, stun
from ...rules.areas import caught_within
from ...rules.damage import Blow, fall, hurt
from ...rules.in_progress import Activation, Exchange
from ...sheet import Power
from ...state import Fight
from ...weapons import Weapon
from ..situation import Handler, Situation, index_of


def options(here: Situation) -> Iterator[Option]:
    me = here.me
    for index, power in enumerate(me.sheet.powers):
        foes = here.near if power.range <= 5 else here.in_range(power.range)
        if foes := [foe for foe in foes if power.name not in foe.immune]:
            yield button(
                f"power-{index}",
                None if power.area else here.targets(foes, partial(_resistance, me, power)),
                check=Check(me, "power", power.rating, "14.1"),
                cost={FATIGUE: power.cost} if power.cost else None,
                detail=word(f"effect.{power.effect}"),
                name=power.name,
            )


def _difficulty(me: Combatant, power: Power, foe: Combatant) -> dict[str, int]:
    if power.resisted_by == "agility":
        return moves.agility_parts(foe, me)
    return {f"{power.resisted_by}_level": foe.level(power.resisted_by)}


def _resistance(me: Combatant, power: Power, foe: Combatant) -> int:
    return sum(_difficulty(me, power, foe).values())


def _invoke(active: Activation, answer: Answer) -> Exchange | None:
    play, me, power = active.play, active.me, active.me.sheet.powers[index_of(answer)]
    active.owed += power.cost
    if power.area:
        _over_an_area(play, me, power)
    elif power.effect == "damage" and power.resisted_by == "agility":
        return _as_an_attack(play, me, power, active.target(answer))
    else:
        _on_one(play, me, power, active.target(answer), "active")
    return None


def counter_with(play: Fight, me: Combatant, index: int, foe: Combatant) -> int:
    """Use it as a counterattack, and say what fatigue that costs."""
    if index >= len(me.sheet.powers) or me.sheet.powers[index].name in foe.immune:
        return 0
    _on_one(play, me, me.sheet.powers[index], foe, "hasty")
    return me.sheet.powers[index].cost


def _as_an_attack(play: Fight, me: Combatant, power: Power, foe: Combatant) -> Exchange:
    """It follows the rules for weapons, so it can be reacted to."""
    weapon = Weapon(
        name=power.name,
        difficulty=0,
        damage=power.amount,
        sharp=power.sharp,
        use="strange",
        range=power.range,
    )
    move = Move(attack="armed", target=foe.id, weapon=weapon, rating=power.rating)
    return Exchange(me, foe, move, then=lambda result: _backfire(play, me, power, result, foe))


def _on_one(play: Fight, me: Combatant, power: Power, foe: Combatant, pace: Pace) -> None:
    difficulty = _difficulty(me, power, foe)
    with play.involving(foe):
        play.tell("luchador.invokes", who=me, target=foe, power=power.name, section="14.1")
        result = make_check(play, Check(me, "power", power.rating, "14.1", difficulty, pace, foe))
        if result.success:
            _take_effect(play, me, power, foe, result)
        _backfire(play, me, power, result, foe)


def _over_an_area(play: Fight, me: Combatant, power: Power) -> None:
    play.tell("luchador.invokes", who=me, power=power.name, section="14.1")
    result = make_check(play, Check(me, "power", power.rating, "14.1"))
    for foe in caught_within(play, me, power.range) if result.success else ():
        if power.name not in foe.immune:
            with play.involving(foe), play.scope(str(foe.rank)):
                check = Check(foe, "resist", power.resisted_by, "14.1", pace="free")
                net = opposed(play, result, resistance=make_check(play, check))
                what = "strange" if net.success else "unmoved"
                play.tell("luchador.afflicted", who=foe, by=me, what=what, section="14.1")
                if net.success:
                    _take_effect(play, me, power, foe, net)
    _backfire(play, me, power, result, None)


def _take_effect(play: Fight, me: Combatant, power: Power, foe: Combatant, result: Result) -> None:
    """What lasts, lasts as many turns as the margin."""
    margin = result.margin
    if power.effect == "damage":
        damage = play.number("damage", **moves.damage_parts(power.amount, margin))
        blow = Blow(damage, "hit", me, sharp=power.sharp)
        stun.threaten(play, foe, blow, hurt(play, foe, blow), result.exceptional)
    elif power.effect == "stun":
        stun.stun(play, foe, Stun(turns=max(1, margin), by=me.id))
    elif power.effect == "knockdown":
        fall(play, foe, 0)
    elif power.effect != "narrative" and margin:
        effect = Effect(
            kind="charmed" if power.effect == "control" else "hindered",
            by=me.id,
            amount=power.amount,
            turns=margin + foe.acted,
            margin=margin if power.opposable else None,
        )
        foe.add_effect(effect)
        if power.effect == "control":
            grips.release(play, foe)
        play.tell("luchador.afflicted", who=foe, by=me, what=effect.kind, section="14.1")
    if power.lingers and result.exceptional:
        foe.add_effect(Effect(kind="commanded"))
        play.whisper((), "luchador.afflicted", who=foe, by=me, what="commanded", section="14.1")


def _backfire(
    play: Fight, me: Combatant, power: Power, result: Result, foe: Combatant | None
) -> None:
    if power.backlash and not result.success:
        stun.stun(play, me, Stun(turns=1))
    if power.immunises and result.disastrous and foe:
        foe.immune = (*foe.immune, power.name)


HANDLERS: Mapping[str, Handler] = {"power": _invoke}
