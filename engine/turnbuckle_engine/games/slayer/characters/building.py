"""Building a Character."""

import unicodedata
from collections.abc import Iterable, Iterator

from turnbuckle_engine.play import Refusal

from .known_moves import check_moves, known_moves
from .sheet import ATTRIBUTES, BASIC_TECHNIQUES, Sheet

ATTRIBUTE_POINTS = 7
STARTING_LIMIT = 4
TECHNIQUE_POINTS = 20
STAR_POWER = 3
COMBOS = TRAITS = 3


def technique_cost(technique: str, level: int) -> int:
    return 0 if level == 1 and technique in BASIC_TECHNIQUES else level * level


def attribute_points_left(sheet: Sheet) -> int:
    return ATTRIBUTE_POINTS - sum(sheet.ratings[name] for name in ATTRIBUTES)


def technique_points_left(sheet: Sheet) -> int:
    """What is not spent becomes Insight."""
    return TECHNIQUE_POINTS - sum(technique_cost(*each) for each in sheet.levels.items())


def actor_faults(sheet: Sheet) -> Iterator[Refusal]:
    """Everything that keeps an Actor from being a starting one, in the book's order."""
    check_moves(sheet)
    if left := attribute_points_left(sheet):
        yield Refusal("slayer.attribute_total", total=ATTRIBUTE_POINTS - left)
    if any(sheet.ratings[name] > STARTING_LIMIT for name in ATTRIBUTES):
        yield Refusal("slayer.attribute_too_high")
    if (left := technique_points_left(sheet)) < 0:
        yield Refusal("slayer.techniques_overspent", over=-left)
    if sheet.learned:
        yield Refusal("slayer.advanced_at_start")
    if sheet.star_power != STAR_POWER:
        yield Refusal("slayer.star_power")
    yield from combo_faults(sheet)


def combo_faults(sheet: Sheet) -> Iterator[Refusal]:
    known = {move.id for move in known_moves(sheet)}
    if len(sheet.combos) != COMBOS:
        yield Refusal("slayer.combo_count")
    for number, combo in enumerate(sheet.combos, 1):
        if len(combo) < 2:
            yield Refusal("slayer.combo_short", number=number)
        elif not known.issuperset(combo):
            yield Refusal("slayer.combo_unknown", number=number)


def role_faults(sheet: Sheet, taken_traits: Iterable[str]) -> Iterator[Refusal]:
    traits = [each for each in sheet.traits if each]
    if len(traits) != TRAITS:
        yield Refusal("slayer.trait_count")
    taken = set(map(_plain, taken_traits))
    for trait in traits:
        if _plain(trait) in taken:
            yield Refusal("slayer.trait_taken", trait=trait)
        taken.add(_plain(trait))
    if not sheet.signature:
        yield Refusal("slayer.no_signature")


def refuse(found: Iterable[Refusal]) -> None:
    for fault in found:
        raise fault


def _plain(trait: str) -> str:
    return "".join(unicodedata.normalize("NFKC", trait).casefold().split())
