"""All that a luchador's dialogs show: the sheet's figures, its dice and its career."""

from typing import Literal

from turnbuckle_engine.play import Actor, Frozen, Id, Query

from ...fighter import Combatant
from ...sheet import CLASSES, Alias, Mask, Stats
from ...state import LuchadorWorld
from ...terms import STATS, Stat, Style
from ..records import Proposal, Stage
from ..roster import readable
from .figures import Figures, figures
from .starting_stats import TARGET, adjustment


class RollLine(Frozen):
    stat: Stat
    die: int
    base: int
    change: int
    saved: bool
    """The check failed, but the safety net caught it."""


class Profile(Frozen):
    name: str
    style: Style | None
    stage: Stage
    quote: str
    mask: Mask | None
    alias: Alias | None
    unmasked: bool
    figures: Figures
    written_stats: Stats
    """Before anything drained them."""
    rolls: tuple[RollLine, ...]
    rerolled: Stat | None
    proposals: tuple[Proposal, ...]
    fame: int
    heat: int
    other_heat: int
    """That of the identity that is not being worn."""
    loss: int
    injury: int
    skill_points: int
    experience: int
    experience_spent: int


class ReadProfile(Query):
    gm_only = False
    kind: Literal["profile"]
    fighter: Id

    def run(self, world: LuchadorWorld, actor: Actor) -> Profile:
        who = readable(world, actor, self.fighter)
        sheet, career = who.sheet, who.career
        return Profile(
            **{name: getattr(sheet, name) for name in _FROM_SHEET},
            name=who.name,
            stage=career.stage,
            figures=figures(who),
            written_stats=sheet.stats,
            rolls=_roll_lines(who),
            rerolled=career.rolls.rerolled if career.rolls else None,
            proposals=career.proposals,
            heat=who.heat,
            other_heat=career.other_heat,
            loss=who.loss,
            injury=who.injury,
        )


_FROM_SHEET = (
    "style", "quote", "mask", "alias", "unmasked", "fame", "skill_points", "experience",
    "experience_spent",
)  # fmt: skip


def _roll_lines(who: Combatant) -> tuple[RollLine, ...]:
    style, rolls = who.sheet.style, who.career.rolls
    if style is None or rolls is None:
        return ()
    changes = (
        (s, die, adjustment(style, s, die)) for s, die in zip(STATS, rolls.dice, strict=True)
    )
    return tuple(
        RollLine(
            stat=s, die=die, base=CLASSES[style].base[s], change=n, saved=die > TARGET and not n
        )
        for s, die, n in changes
    )
