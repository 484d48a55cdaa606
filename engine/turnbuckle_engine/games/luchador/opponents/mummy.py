"""The Aztec Mummy's two forms (15)."""

from ..fighter import Combatant
from ..rules.damage import put_out
from ..state import Fight
from .bestiary import BLOCKS

RESTORED = 5


def take_form(play: Fight, who: Combatant) -> None:
    """Restored from five essence up, awakened below that, and asleep with none."""
    if not who.has("essence"):
        return
    other = who.sheet.other_form
    wanted = "mummy_restored" if who.essence >= RESTORED else "mummy_awakened"
    if other == wanted:
        who.sheet, who.shed = who.shed or BLOCKS[other].sheet, who.sheet
        play.tell("luchador.transforms", who=who, form=wanted, section="15")
    if not who.essence and play.state.status == "running":
        put_out(play, who, "knocked_out")
