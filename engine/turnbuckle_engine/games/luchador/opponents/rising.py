"""Those killed by a brain eater's bite, a vampire's kiss or a mummy's curse can rise (15)."""

from collections.abc import Iterator

from turnbuckle_engine.play import Option, Stage, Token
from turnbuckle_engine.play.stage.stage import token_id

from ..buttons import button, one_of, titled, word
from ..fighter import Combatant
from ..state import Fight, LuchadorWorld
from .bestiary import BLOCKS, SIDE
from .spawning import spawn


def calls(world: LuchadorWorld, who: Combatant) -> Iterator[Option]:
    """The side of any other undead comes first. One that the players have not seen is left out."""
    if who.dead and who.rises_as:
        others = [e for e in world.fighters.values() if e.visible and e.side != who.side]
        others.sort(key=lambda each: not each.has("undead"))
        sides = dict.fromkeys([*(each.side for each in others), SIDE, who.side])
        loyalty = one_of("loyalty", (titled(side, side) for side in sides))
        yield button("rise", loyalty, detail=word(f"detail.rise.{who.rises_as}"), group="strange")


def rise(play: Fight, who: Combatant, side: str) -> None:
    """The GM gets a monster in the same mask. The dead keep their sheet, on the bench."""
    monster = BLOCKS[who.rises_as or ""].fighter()
    mask = who.disguise.mask if who.disguise else None if who.sheet.unmasked else who.sheet.mask
    monster.sheet = monster.sheet.replace(mask=mask)
    monster.side, monster.scene, monster.hidden = side, who.scene, who.hidden
    who.rises_as, who.benched = None, True
    [risen] = spawn(play, monster)
    play.restage("rise", lambda stage: _in_place_of(stage, who, risen))
    play.tell("luchador.undead", who=risen, corpse=who, section="15")


def _in_place_of(stage: Stage, corpse: Combatant, risen: Combatant) -> Iterator[Token]:
    if risen.present and (token := stage.token(corpse)):
        yield token.replace(id=token_id(stage.scene.id, risen.id), fighter=risen.id)
