"""Attacking with a weapon (5.1.4, 6.6)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Choice, Field, Option, label

from ..buttons import number, one_of, titled, word
from ..conditions import Move
from ..rules import moves
from ..rules.in_progress import Go
from ..weapons import Weapon
from . import props
from .attack_options import Offer, offer
from .declaring import launch
from .situation import Handler, Outlook, index_of


def options(view: Outlook) -> Iterator[Option]:
    for index, weapon in enumerate(props.wieldable(view.me)):
        if option := _armed(view, index, weapon):
            yield option


def _armed(view: Outlook, index: int, weapon: Weapon) -> Option | None:
    if not (weapon.ranged or view.can_try("armed")) or props.out_of_darts(view.me, weapon):
        return None
    verb = {"melee": "swing", "firearm": "fire"}.get(weapon.use, "hurl")
    it = Offer(
        f"armed-{index}",
        Move(attack="armed", target="", weapon=weapon),
        run=None if weapon.ranged else 0,
        title=label(f"luchador.option.{verb}", weapon=weapon.title),
    )
    shots, most = _shots(view, weapon), min(weapon.shots, len(view.foes))
    spread = number("spread", 1, most, 1, extra=True) if shots and most > 1 else None
    return offer(view, it, shots, spread, _bands(view, weapon))


def _shots(view: Outlook, weapon: Weapon) -> Field | None:
    if weapon.shots == 1 or not view.state.rules.bursts:
        return None
    counts = range(1, weapon.shots + 1)
    return one_of(
        "shots", (titled(str(n), word("shots", count=n), -(n + 1) * (n > 1)) for n in counts)
    )


def _bands(view: Outlook, weapon: Weapon) -> Field | None:
    if view.mapped or not weapon.ranged:
        return None
    bands = range(3 if weapon.extreme_range and weapon.use != "heaved" else 2)
    rung = -moves.RANGE_DIFFICULTY
    return one_of(
        "band", (Choice(value=str(n), label=word(f"band.{n}"), rung=rung * n) for n in bands)
    )


def _wield(go: Go, answer: Answer) -> None:
    weapon, target = props.wieldable(go.me)[index_of(answer)], go.target(answer)
    if launch(go, answer, Move(attack="armed", target="", weapon=weapon)):
        props.used(go, weapon, target)


HANDLERS: Mapping[str, Handler] = {"armed": _wield}
