"""Rookie, novice and known luchadors, made on demand (15)."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, TypeVar, cast, get_args

from pydantic import Field

from turnbuckle_engine.play import Actor, Arriving, Command, Frozen, Name, Refusal, Roll
from turnbuckle_engine.play.squads import form_squad

from ...fighter import Combatant
from ...sheet import CLASSES, Mask, Pattern, Sheet, Tally
from ...state import Fight
from ...terms import SKILLS, STATS, STYLES, Skill, Style, read_table
from ..sheets.starting_stats import rolled_stats, skill_points
from ..training.purchases import Wish, buy

T = TypeVar("T")
Rank = Literal["rookie", "novice", "known"]
ROOKIE_POINTS = 10
KNOWN_EXPERIENCE = 30
SPECIALITIES: Mapping[Style, tuple[Skill, ...]] = {
    "aerialist": ("tackle", "strike", "throw", "drop"),
    "technico": ("grab", "hold", "drop", "throw"),
    "gimmico": ("strike", "grab", "intimidate", "promo"),
    "bruiser": ("strike", "grab", "slam", "intimidate"),
}


class Wardrobe(Frozen):
    nouns: tuple[str, ...]
    epithets: tuple[str, ...]
    colours: tuple[tuple[str, str, str], ...]


WARDROBE = read_table("ring_names", Wardrobe)


def generate(rank: Rank, style: Style, roll: Roll) -> Sheet:
    if rank == "rookie":
        sheet = Sheet(style=style, stats=CLASSES[style].base, skill_points=ROOKIE_POINTS)
    else:
        dice = [roll(20) for _ in STATS]
        dice[dice.index(max(dice))] = min(max(dice), roll(20))
        stats = rolled_stats(style, dice)
        sheet = Sheet(style=style, stats=stats, skill_points=skill_points(style, stats))
    sheet = _spend(style, sheet, roll)
    if rank == "known":
        sheet = _spend(style, sheet.replace(experience=KNOWN_EXPERIENCE), roll)
    base, trim, accent = _pick(WARDROBE.colours, roll)
    pattern = _pick(get_args(Pattern), roll)
    return sheet.replace(mask=Mask(pattern=pattern, base=base, trim=trim, accent=accent))


def _spend(style: Style, sheet: Sheet, roll: Roll) -> Sheet:
    """Buy at random, leaning to the class's own skills, until nothing more can be afforded."""
    wanted = [*SPECIALITIES[style] * 4, *SKILLS, *STATS * (2 if sheet.experience else 0)]
    while wanted and (sheet.skill_points or sheet.experience):
        next_up = _pick(wanted, roll)
        if next_up in STATS:
            wish = Wish(stats={next_up: sheet.stats[next_up] + 1})
        else:
            wish = Wish(skills={next_up: sheet.skills.get(cast(Skill, next_up), -1) + 1})
        try:
            sheet = buy(style, sheet, wish)
        except Refusal:
            wanted = [each for each in wanted if each != next_up]
    return sheet


def _pick(choices: Sequence[T], roll: Roll) -> T:
    return choices[roll(len(choices)) - 1]


class GenerateLuchadors(Command, Arriving):
    kind: Literal["generate_luchadors"]
    rank: Rank
    style: Style | None = None
    """Without one, each gets a class at random."""
    count: Annotated[int, Field(ge=1, le=10)] = 1
    side: Name
    fame: Tally = 0
    hidden: bool = False
    secret: bool = False

    def run(self, play: Fight, actor: Actor) -> None:
        members = []
        for number in range(self.count):
            with play.scope(str(number)):
                members.append(who := play.add(self._one(play)))
            # The dice would give a secret sheet away.
            play.whisper((), "luchador.career.generated", who=who, rank=self.rank, section="15")
            play.tell("table.added", who=who)
        form_squad(play, [] if self.offered else members)

    def _one(self, play: Fight) -> Combatant:
        def roll(sides: int) -> int:
            return play.roll("choice", sides)

        taken = {each.name for each in play.fighters.values()}
        names = [f"{noun} {epithet}" for noun in WARDROBE.nouns for epithet in WARDROBE.epithets]
        return Combatant(
            name=_pick([name for name in names if name not in taken] or names, roll),
            sheet=generate(self.rank, self.style or _pick(STYLES, roll), roll).replace(
                fame=self.fame
            ),
            side=self.side,
            npc=not self.offered,
            hidden=self.hidden,
            secret=self.secret,
            scene=self.scene,
        )
