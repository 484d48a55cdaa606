"""Bringing new fighters into being: squads, the risen dead and a mad scientist's clones (15)."""

from turnbuckle_engine.play.squads import form_squad

from ..fighter import Combatant
from ..rules import upkeep
from ..sheet import Sheet, Stats
from ..state import Fight


def spawn(play: Fight, fighter: Combatant, count: int = 1) -> None:
    members = []
    for _ in range(count):
        members.append(added := play.add(fighter))
        play.tell("table.added", who=added)
        if added.present:
            upkeep.enter(play, added)
    form_squad(play, members)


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
