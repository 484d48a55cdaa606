"""The mask binds its enemies to fight fair (8)."""

from ..asking.second_chances import make_check
from ..checks import Check
from ..fighter import Combatant
from ..rules import demon
from ..state import Fight
from ..weapons import Weapon


def dares_use(play: Fight, who: Combatant, weapon: Weapon | None, *targets: Combatant) -> bool:
    """Whether the attack goes ahead. A burst faces one check, for its most daunting target."""
    if weapon is None or weapon.use == "strange":
        return True
    exempt = who.has("ritual_blades") and weapon.use != "firearm"
    if not exempt and (wronged := [each for each in targets if _steps(weapon, each) > 0]):
        target = max(wronged, key=lambda each: _steps(weapon, each) * each.fame_level)
        difficulty = {"fame": _steps(weapon, target) * target.fame_level}
        check = Check(who, "honour", "determination", "8", difficulty, "free", target)
        if not make_check(play, check).success:
            return False
    who.stooped = max(who.stooped or 0, weapon.dishonour)
    if any(each.stooped is None for each in targets):
        demon.feed_on_dishonour(play, who)
    return True


def _steps(weapon: Weapon, target: Combatant) -> int:
    return weapon.dishonour - (target.stooped or 0) if target.masked else 0
