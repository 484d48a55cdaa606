"""Making a luchador, step by step (3). Every die is rolled in front of the whole table."""

from typing import Literal

from turnbuckle_engine.play import Actor, Arriving, Command, Frozen, Id, Line, Name, Query, Refusal

from ...fighter import Combatant
from ...sheet import CLASSES, Mask, Sheet, Stats
from ...state import Fight, LuchadorWorld
from ...terms import STATS, Stat, Style
from ..records import Career, Rolls
from ..roster import debut, enrol, require_free_name, style_of
from ..sheets.starting_stats import rolled_stats, skill_points
from ..training.purchases import Wish, buy


class ClassLine(Frozen):
    style: Style
    base: Stats


class Classes(Frozen):
    classes: tuple[ClassLine, ...]


class ListClasses(Query):
    gm_only = False
    kind: Literal["classes"]

    def run(self, world: LuchadorWorld, actor: Actor) -> Classes:
        return Classes(classes=tuple(ClassLine(style=s, base=c.base) for s, c in CLASSES.items()))


class BeginLuchador(Command, Arriving):
    """The class is fixed before the dice fall."""

    gm_only = False
    kind: Literal["begin_luchador"]
    name: Name
    style: Style
    mask: Mask = Mask()

    def run(self, play: Fight, actor: Actor) -> None:
        rolls = Rolls.model_validate({"dice": [play.roll(stat, 20) for stat in STATS]})
        stats = rolled_stats(self.style, rolls.dice)
        points = skill_points(self.style, stats)
        sheet = Sheet(style=self.style, stats=stats, skill_points=points, mask=self.mask)
        who = enrol(play, actor, self.name, sheet, Career(stage="making", rolls=rolls), self.scene)
        play.tell("luchador.career.rolled_up", who=who, style=self.style, section="3.2")


class RerollStatistic(Command):
    """Once only, and the better die counts (2.8, 3.2)."""

    gm_only = False
    kind: Literal["reroll_statistic"]
    fighter: Id
    stat: Stat

    def run(self, play: Fight, actor: Actor) -> None:
        who = _in_the_making(play, actor, self.fighter)
        style, rolls = style_of(who), who.career.rolls
        if rolls is None or rolls.rerolled:
            raise Refusal("luchador_already_rerolled")
        dice, place = list(rolls.dice), STATS.index(self.stat)
        first, second = dice[place], play.roll(self.stat, 20)
        dice[place] = min(first, second)
        stats = rolled_stats(style, dice)
        who.sheet = who.sheet.replace(stats=stats, skill_points=skill_points(style, stats))
        who.career = who.career.replace(rolls={"dice": dice, "rerolled": self.stat})
        kind = (
            "luchador.career.rerolled_up" if second < first else "luchador.career.rerolled_in_vain"
        )
        play.tell(kind, who=who, stat=self.stat, first=first, second=second, section="3.2")


class FinishLuchador(Command):
    """Unspent skill points are kept, for skills only."""

    gm_only = False
    kind: Literal["finish_luchador"]
    fighter: Id
    wish: Wish = Wish()
    name: Name
    mask: Mask
    quote: Line = ""

    def run(self, play: Fight, actor: Actor) -> None:
        who = _in_the_making(play, actor, self.fighter)
        require_free_name(play.world, self.name, who)
        who.sheet = buy(style_of(who), who.sheet, self.wish).replace(
            mask=self.mask, quote=self.quote
        )
        who.name = self.name
        debut(play, who)


def _in_the_making(play: Fight, actor: Actor, id: str) -> Combatant:
    who = actor.own(play.world, id)
    if who.career.stage != "making":
        raise Refusal("luchador_already_made", name=who.name)
    return who
