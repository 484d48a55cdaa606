"""Choosing an action in a conflict."""

from collections.abc import Iterator
from typing import NamedTuple

from turnbuckle_engine.play import Answer, Option, Prompt, Stage

from ..characters.known_moves import all_moves
from ..characters.moves import Move
from ..characters.sheet import ATTRIBUTES
from ..conflict import chart, ratings, stamina, verticality
from ..state import SlayerWorld
from ..warrior import Warrior
from . import judgement
from .prospects import Prospect

PATIENCE = 300
"""The tick at which the bot leaves a fight that nobody can win."""
WORTH_A_SIGNATURE = 0.1
WORTH_FAILING = 0.02
FAILURE = "Overreaches, and pays for it."


class Idea(NamedTuple):
    worth: float
    option: str
    foe: Warrior | None = None
    style: str | None = None
    move: Move | None = None


class Tactician:
    def __init__(self, world: SlayerWorld, stage: Stage, prompt: Prompt) -> None:
        self.world, self.stage, self.me = world, stage, world.fighters[prompt.who or ""]
        self.options = {each.id: each for each in prompt.options if each.enabled}
        moves = all_moves(self.me.sheet)
        self.moves = [(moves[id], each) for id, each in self.options.items() if id in moves]
        self.prospects = [Prospect(world, stage, self.me, foe) for foe in self._likeliest()]

    def answer(self) -> Answer:
        me = self.me
        if self.world.state.round > PATIENCE and "flee" in self.options:
            return Answer(option="flee")
        best = max((*self._attacks(), *self._others()), key=_worth)
        if (
            best.worth < WORTH_FAILING
            and not (me.npc or me.void or me.invoked)
            and "fail" in self.options
        ):
            return Answer(option="fail", fields={"attempt": "stunt-chi", "how": FAILURE})
        if best.foe is None:
            return Answer(option=best.option)
        first = best.move and (self._high_ground(best.foe) or self._signature(best, best.move))
        style = {best.style: True} if best.style else {}
        return first or Answer(option=best.option, fields={"target": best.foe.id, **style})

    def _likeliest(self) -> list[Warrior]:
        """The nearest foe, who is a captor if there is one, and the one closest to falling."""
        aimed = (each.fields[0] for move, each in self.moves if move.kind == "attack")
        field = self.options["stunt"].fields[0] if "stunt" in self.options else next(aimed, None)
        foes = [self.world.fighters[each.value] for each in field.choices[:6]] if field else []
        frailest = sorted(foes[1:], key=lambda foe: len(stamina.free_boxes(foe)))
        return foes[:1] + frailest[:1]

    def _attacks(self, boost: int = 0) -> Iterator[Idea]:
        me = self.me
        for move, option in self.moves:
            if option.rung is None:
                continue
            skill, bonus = option.rung - chart.EVEN, judgement.combo(me, move)
            power = sum(ratings.power(me, move, self.world.state.rules).values()) + boost
            styles = {field.id for field in option.fields}
            for each in (p for p in self.prospects if option.fields[0].accepts(p.foe.id)):
                yield Idea(each.worth(move, skill, power, bonus), move.id, each.foe, None, move)
                if "aerial" in styles:
                    worth = each.worth(move, skill - 1, power + 1, bonus)
                    yield Idea(worth, move.id, each.foe, "aerial", move)
                if "rescue" in styles and each.rescue:
                    worth = each.worth(move, skill - 1, power, bonus + each.rescue)
                    yield Idea(worth, move.id, each.foe, "rescue", move)

    def _others(self) -> Iterator[Idea]:
        for move, option in self.moves:
            if move.kind != "attack":
                yield Idea(
                    self._preparation(move, option) + judgement.combo(self.me, move), move.id
                )
        if stunt := self.options.get("stunt"):
            for each in self.prospects:
                yield Idea(judgement.stunt(each, str(stunt.fields[1].default)), "stunt", each.foe)
        yield from (Idea(0, id) for id in ("decline", "pass") if id in self.options)

    def _preparation(self, move: Move, option: Option) -> float:
        me = self.me
        if move.kind == "heal":
            return (
                0.15 if self.world.fighters[str(option.fields[0].default)].side == me.side else -1
            )
        # Aiming or blocking twice running gains nothing, and two who did so would never finish.
        if me.aiming if move.kind == "aim" else me.stance:
            return -1
        if move.kind == "aim":
            return 0.1
        return judgement.block(self.world, me) * (
            1 + 0.1 * move.level * bool(me.energy and move.energy)
        )

    def _high_ground(self, foe: Warrior) -> Answer | None:
        """Leap wherever that gains a point of Power, unless any hit will do."""
        now = verticality.elevation(self.stage, self.me, foe)
        if "leap" not in self.options or (foe.is_mob and foe.sheet.star_power == 0) or now > 0:
            return None
        theirs = self.stage.height(foe) or 0
        landings = verticality.landings(self.stage, self.me).items()
        better = (id for id, to in landings if (to.height > theirs) - (to.height < theirs) > now)
        offered = filter(self.options["leap"].fields[0].accepts, better)
        return next((Answer(option="leap", fields={"perch": id}) for id in offered), None)

    def _signature(self, plain: Idea, move: Move) -> Answer | None:
        """Spend Void when the boost makes an attack tell, with Quickness to hold initiative."""
        if "signature" not in self.options:
            return None
        if max(map(_worth, self._attacks(boost=1))) - plain.worth < WORTH_A_SIGNATURE:
            return None
        chosen = (move.basis, "quickness")[: self.me.void]
        kind = int if self.world.state.rules.signature == "stacked" else bool
        return Answer(
            option="signature", fields={each: kind(each in chosen) for each in ATTRIBUTES}
        )


def _worth(idea: Idea) -> float:
    return idea.worth
