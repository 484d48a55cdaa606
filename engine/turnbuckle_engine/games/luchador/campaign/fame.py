"""Fame: bought with heat, lost with the mask, and the ceiling on signature moves (8, 10)."""

from ..fighter import Combatant
from ..sheet import Sheet, level

MOST = 999


def under_temporary_mask(who: Combatant) -> bool:
    return who.disguise is not None and not who.disguise.lasting


def change_masks(who: Combatant) -> None:
    """Put on the other identity. Each keeps the heat that it has earned (8.1)."""
    if alias := who.sheet.alias:
        who.sheet = who.sheet.replace(alias=alias.replace(worn=not alias.worn))
        who.heat, who.career = who.career.other_heat, who.career.replace(other_heat=who.heat)


def end_alias(who: Combatant) -> None:
    """Once the two identities are known to be one, so is their heat (8.1)."""
    who.heat = min(MOST, who.heat + who.career.other_heat)
    who.sheet, who.career = who.sheet.replace(alias=None), who.career.replace(other_heat=0)


def greatest_fame(sheet: Sheet) -> int:
    """The larger of two identities' fames limits their signature moves (8.1)."""
    return max(sheet.fame, sheet.alias.fame if sheet.alias and sheet.alias.lasting else 0)


def kept_fame(who: Combatant) -> int:
    """That of a lasting second identity while it is worn, and otherwise their own."""
    return who.sheet.fame if under_temporary_mask(who) else who.fame


def set_fame(who: Combatant, fame: int) -> None:
    """Change `kept_fame`."""
    if who.disguise and who.disguise.lasting:
        who.sheet = who.sheet.replace(alias=who.disguise.replace(fame=fame))
    else:
        who.sheet = who.sheet.replace(fame=fame)


def turn_heat_to_fame(who: Combatant) -> None:
    """Each point costs its own number in heat (10). A temporary mask's waits for the reveal."""
    while not under_temporary_mask(who) and who.fame < min(who.heat, MOST):
        set_fame(who, who.fame + 1)
        who.heat -= who.fame


def strip_mask(who: Combatant, margin: int) -> int:
    """Keep the margin as fame, and say how much that is. Only the worn identity suffers (8.2)."""
    kept = min(max(0, margin), who.fame)
    if under_temporary_mask(who):
        end_alias(who)
    elif who.disguise:
        set_fame(who, kept)
        change_masks(who)
    else:
        who.sheet = who.sheet.replace(fame=kept, unmasked=True)
    return kept


def in_force(who: Combatant, place: int) -> bool:
    """A bought move is a signature only while fame supports it (8.1, 8.2, 10)."""
    moves, most = enumerate(who.sheet.signatures), level(kept_fame(who))
    supported = [n for n, move in moves if move.bought and len(move.flourishes) <= most]
    return place in supported[: greatest_fame(who.sheet)]
