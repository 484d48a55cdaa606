"""The mask binds its enemies to fight fair (8)."""

from ..asking.second_chances import make_check
from ..checks import Check
from ..fighter import Combatant
from ..rules import demon
from ..state import Fight
from ..weapons import Weapon


def dares_use(play: Fight, who: Combatant, weapon: Weapon | None, *targets: Combatant) -> bool:
    """Whether the attack goes ahead."""
    if weapon is None or weapon.use == "strange":
        return True
    if (check := honour_check(who, weapon, *targets)) and not make_check(play, check).success:
        return False
    if who.stooped is None:
        armed = (each for each in play.fighters.values() if each.stooped is not None)
        who.draw_order = max((each.draw_order + 1 for each in armed), default=0)
    who.stooped = max(who.stooped or 0, weapon.dishonour)
    if any(drew_first(who, each) for each in targets):
        demon.feed_on_dishonour(play, who)
    return True


def drew_first(who: Combatant, foe: Combatant) -> bool:
    """A weapon earns no heat unless the foe used one first (5.1.4)."""
    return foe.stooped is None or (who.stooped is not None and who.draw_order < foe.draw_order)


def honour_check(who: Combatant, weapon: Weapon, *targets: Combatant) -> Check | None:
    """A burst faces one check, for its most daunting target."""
    wronged = [each for each in targets if _steps(weapon, each) > 0]
    if not wronged or (who.has("ritual_blades") and weapon.use != "firearm"):
        return None
    target = max(wronged, key=lambda each: _steps(weapon, each) * each.fame_level)
    difficulty = {"fame": _steps(weapon, target) * target.fame_level}
    return Check(who, "honour", "determination", "8", difficulty, "free", target)


def _steps(weapon: Weapon, target: Combatant) -> int:
    return weapon.dishonour - (target.stooped or 0) if target.masked else 0
