"""What landing a signature move earns (11.1, 11.3)."""

from .. import heat
from ..asking.second_chances import make_check
from ..campaign.fame import under_temporary_mask
from ..checks import Check
from ..conditions import Effect, Move
from ..fighter import Combatant
from ..rules import moves
from ..state import Fight


def landed(play: Fight, who: Combatant, move: Move, earning: bool) -> None:
    signature = moves.signature_of(who, move)
    if signature and not signature.landed:
        proven = signature.replace(landed=True)
        known = tuple(proven if each is signature else each for each in who.sheet.signatures)
        who.sheet = who.sheet.replace(signatures=known)
    if earning and moves.famous(who, move) and not under_temporary_mask(who):
        _win_the_crowd(play, who, f"signature-{move.signature}")


def _win_the_crowd(play: Fight, who: Combatant, key: str) -> None:
    """The first hit earns heat. Each later one must be sold with a harder Presence check."""
    earlier = who.tries.get(key, 0)
    who.count_try(key)
    if earlier:
        difficulty = {"repeats": earlier}
        check = Check(who, "encore", "presence", "11.3", difficulty, "free", perilous=True)
        result = make_check(play, check)
        if result.disastrous:
            who.add_effect(Effect(kind="perplexed"))
        if not result.success:
            return
    heat.earn(who, 1)
