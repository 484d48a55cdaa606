"""Bringing new fighters into being: squads, the risen dead and a mad scientist's clones (15)."""

from itertools import cycle

from turnbuckle_engine.play.squads import form_squad

from ..fighter import Combatant
from ..rules import upkeep
from ..sheet import MOST_WEAPONS, Sheet, Stats
from ..state import Fight
from ..weapons import CHART

UMBRAL_RANKS = ("umbral_soldier", "umbral_enforcer")
UMBRAL_SQUAD = 5
ARSENAL = ("dart_pistol", "shock_baton", "vertigo_generator")


def spawn(play: Fight, fighter: Combatant, count: int = 1) -> list[Combatant]:
    members = []
    for each in copies_of(fighter, count):
        members.append(added := play.add(each))
        play.tell("table.added", who=added)
        if added.present:
            upkeep.enter(play, added)
    form_squad(play, members)
    return members


def copies_of(fighter: Combatant, count: int) -> list[Combatant]:
    """The last of each Umbral squad has an advanced weapon, unless the GM gave them all one."""
    members, sheet = [fighter] * count, fighter.sheet
    armed = fighter.has("vertigo_generator") or any(each.special for each in sheet.weapons)
    if count > 1 and sheet.block in UMBRAL_RANKS and not armed:
        for first, weapon in zip(range(0, count, UMBRAL_SQUAD), cycle(ARSENAL)):
            last = min(first + UMBRAL_SQUAD, count) - 1
            members[last] = fighter.replace(sheet=_carrying(sheet, weapon))
    return members


def _carrying(sheet: Sheet, weapon: str) -> Sheet:
    """A sheet that is full gives up its last entry."""
    if weapon in CHART:
        return sheet.replace(weapons=(*sheet.weapons[: MOST_WEAPONS - 1], CHART[weapon]))
    return sheet.replace(traits=(*dict.fromkeys(sheet.traits), weapon))


def cloned(sheet: Sheet, servile: bool) -> Sheet:
    """The same body, with a slightly duller mind, rustier skills and no fame."""
    dulled = {"presence": 1, "wits": 1, "determination": 1 + servile}
    stats = {stat: max(1, rating - dulled.get(stat, 0)) for stat, rating in sheet.stats}
    return sheet.replace(
        stats=Stats(**stats),
        skills={skill: max(0, expertise - 1) for skill, expertise in sheet.skills.items()},
        extras=[e.replace(expertise=max(0, e.expertise - 1)) for e in sheet.extras],
        **{"fame": 0, "experience": 0, "skill_points": 0, "alias": None, "signatures": ()},
    )
