"""Designing New Moves: adding designs to a sheet that is in play, and discarding them."""

from typing import Literal

from turnbuckle_engine.play import Actor, Command, Id, Refusal

from ..state import SlayerPlay
from .casting import revised
from .known_moves import all_moves
from .sheet import ART_LIMIT, DESIGN_LIMIT, Art, Design


class Invent(Command):
    """A new technique starts at level 0, to be bought with Insight."""

    gm_only = False
    kind: Literal["invent"]
    fighter: Id
    design: Art | Design

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        me = actor.own(play.world, self.fighter)
        if play.state.status == "running" and not actor.gm:
            raise Refusal("slayer.in_conflict")
        arts, designs = me.sheet.arts, me.sheet.designs
        if isinstance(self.design, Art):
            arts += (self.design.replace(level=0),)
        else:
            designs += (self.design,)
        if len(arts) > ART_LIMIT or len(designs) > DESIGN_LIMIT:
            raise Refusal("slayer.too_many_designs")
        me.sheet = revised(me, arts=arts, designs=designs)
        play.tell("slayer.invents", who=me, text=self.design.name, section="Designing New Moves")


class DiscardDesign(Command):
    """A technique takes its moves with it, and combos close up. No Insight comes back."""

    gm_only = False
    kind: Literal["discard_design"]
    fighter: Id
    design: Id

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        me = actor.own(play.world, self.fighter)
        if play.state.status == "running" and me.present:
            raise Refusal("slayer.in_conflict")
        sheet = me.sheet
        designs: tuple[Art | Design, ...] = (*sheet.arts, *sheet.designs)
        name = next((each.name for each in designs if each.id == self.design), None)
        if name is None:
            raise Refusal("slayer.unknown_move", move=self.design)
        moves = {id for id, m in all_moves(sheet).items() if self.design not in (id, m.technique)}
        me.sheet = revised(
            me,
            arts=[each for each in sheet.arts if each.id != self.design],
            designs=[each for each in sheet.designs if each.id in moves],
            learned=[id for id in sheet.learned if id in moves],
            combos=[[id for id in combo if id in moves] for combo in sheet.combos],
            renamed={id: own for id, own in sheet.renamed.items() if id in moves},
        )
        play.tell("slayer.discards", who=me, text=name, section="Designing New Moves")
