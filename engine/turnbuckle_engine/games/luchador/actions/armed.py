"""Attacking with a weapon (5.1.4, 6.6)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Choice, Field, Option, label

from ..buttons import number, one_of, titled, word
from ..conditions import Move
from ..rules import moves
from ..rules.in_progress import Activation, Exchange
from ..weapons import Weapon
from . import props
from .attack_options import Offer, offer
from .declaring import declared
from .situation import Handler, Situation, index_of


def options(here: Situation) -> Iterator[Option]:
    for index, weapon in enumerate(props.wieldable(here.me)):
        if option := _armed(here, index, weapon):
            yield option


def _armed(here: Situation, index: int, weapon: Weapon) -> Option | None:
    if not (weapon.ranged or here.can_try("armed")) or props.out_of_darts(here.me, weapon):
        return None
    verb = {"melee": "swing", "firearm": "fire"}.get(weapon.use, "hurl")
    it = Offer(
        f"armed-{index}",
        Move(attack="armed", target="", weapon=weapon),
        run=None if weapon.ranged else 0,
        title=label(f"luchador.option.{verb}", weapon=weapon.title),
    )
    shots, most = _shots(here, weapon), min(weapon.shots, len(here.foes))
    spread = number("spread", 1, most, 1, extra=True) if shots and most > 1 else None
    return offer(here, it, shots, spread, _bands(here, weapon))


def _shots(here: Situation, weapon: Weapon) -> Field | None:
    if weapon.shots == 1 or not here.state.rules.bursts:
        return None
    counts = range(1, weapon.shots + 1)
    return one_of(
        "shots", (titled(str(n), word("shots", count=n), -(n + 1) * (n > 1)) for n in counts)
    )


def _bands(here: Situation, weapon: Weapon) -> Field | None:
    if here.mapped or not weapon.ranged:
        return None
    bands = range(3 if weapon.extreme_range and weapon.use != "heaved" else 2)
    rung = -moves.RANGE_DIFFICULTY
    return one_of(
        "band", (Choice(value=str(n), label=word(f"band.{n}"), rung=rung * n) for n in bands)
    )


def _wield(active: Activation, answer: Answer) -> Exchange:
    weapon = props.wieldable(active.me)[index_of(answer)]
    exchange = declared(active, answer, Move(attack="armed", target="", weapon=weapon))
    exchange.then = lambda _: props.used(active, weapon, exchange.target)
    return exchange


HANDLERS: Mapping[str, Handler] = {"armed": _wield}
