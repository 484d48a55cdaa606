"""A sheet typed in from paper. It sits on the bench until the GM approves it."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from pydantic import Field

from turnbuckle_engine.play import (
    Actor,
    Answer,
    Arriving,
    Command,
    Frozen,
    Id,
    Label,
    Line,
    Name,
    Option,
    Prompt,
    Query,
    Refusal,
    label,
)

from ...fighter import Combatant
from ...sheet import CLASSES, Expertise, Mask, Sheet, Signature, Stats, Tally, level
from ...state import Fight, LuchadorWorld
from ...terms import ATTACKS, SKILLS, STATS, Skill, Style
from ..records import Career
from ..roster import debut, enrol, require_free_name, style_of
from ..sheets.figures import Figures, figures
from ..sheets.prices import signature_price, skills_price
from ..sheets.starting_stats import MOST_BELOW_BASE, skill_points
from ..training.budget import worded
from ..training.purchases import MOST_SPENT, Extras, expertises, highest_rating, identity
from ..training.signature_designs import design_objections


class Paper(Frozen):
    style: Style
    stats: Stats
    skills: Mapping[Skill, Expertise] = {}
    extras: Extras = ()
    signatures: Annotated[tuple[Signature, ...], Field(max_length=30)] = ()
    fame: Tally = 0
    heat: Tally = 0
    skill_points: Tally = 0
    experience: Tally = 0
    experience_spent: Annotated[int, Field(ge=0, le=MOST_SPENT)] = 0

    def sheet(self) -> Sheet:
        written = {name: value for name, value in vars(self).items() if name != "heat"}
        moves = [each.replace(landed=True, bought=True) for each in self.signatures]
        skills = {skill: 0 for skill in SKILLS if skill in ATTACKS} | dict(self.skills)
        return Sheet.model_validate({**written, "skills": skills, "signatures": moves})

    def objections(self) -> Iterator[Refusal]:
        """What no luchador can have. Whether the rest was earned is for the GM to judge."""
        sheet = self.sheet()
        for stat in STATS:
            least = CLASSES[self.style].base[stat] - MOST_BELOW_BASE
            most = highest_rating(self.style, stat)
            if not least <= self.stats[stat] <= most:
                yield Refusal(f"luchador_impossible_{stat}", least=least, most=most)
        if max(expertises(sheet).values()) > level(self.stats.determination):
            yield Refusal("luchador_expertise_capped", most=level(self.stats.determination))
        if len(set(map(identity, self.extras))) < len(self.extras):
            yield Refusal("luchador_repeated_extra")
        for move in self.signatures:
            yield from design_objections(sheet, move)


def audit(who: Combatant) -> Label:
    """What the skills cost, beside the points that dice with these statistics would give."""
    sheet = who.sheet
    return label(
        "luchador.paper.audit",
        spent=skills_price(sheet.skills, sheet.extras),
        budget=skill_points(style_of(who), sheet.stats),
        experience=sheet.experience_spent,
        fame=sheet.fame,
    )


def _claims(who: Combatant) -> Label:
    """Beside `audit`, all that a player could have written in their own favour."""
    sheet = who.sheet
    moves = ", ".join(f"{move.name} ({signature_price(move)})" for move in sheet.signatures)
    return label(
        "luchador.ask.paper",
        who=who,
        **{stat: sheet.stats[stat] for stat in STATS},
        experience=sheet.experience,
        points=sheet.skill_points,
        heat=who.heat,
        moves=moves or label("luchador.paper.no_moves"),
    )


class PaperReport(Frozen):
    figures: Figures
    audit: Label
    problem: Label | None


class CheckPaper(Query):
    gm_only = False
    kind: Literal["check_paper"]
    paper: Paper

    def run(self, world: LuchadorWorld, actor: Actor) -> PaperReport:
        who = Combatant(name="?", side="?", sheet=self.paper.sheet())
        return PaperReport(
            figures=figures(who),
            audit=audit(who),
            problem=worded(next(self.paper.objections(), None)),
        )


class SubmitPaper(Command, Arriving):
    """With `fighter`, it replaces one that was sent back. One under review cannot change."""

    gm_only = False
    kind: Literal["submit_paper"]
    fighter: Id | None = None
    name: Name
    paper: Paper
    mask: Mask = Mask()
    quote: Line = ""

    def run(self, play: Fight, actor: Actor) -> None:
        for refusal in self.paper.objections():
            raise refusal
        sheet = self.paper.sheet().replace(mask=self.mask, quote=self.quote)
        if self.fighter is None:
            who = enrol(play, actor, self.name, sheet, Career(stage="submitted"), self.scene)
        else:
            who = actor.own(play.world, self.fighter)
            if who.career.stage != "returned":
                raise Refusal("luchador_not_returned", name=who.name)
            require_free_name(play.world, self.name, who)
            who.name, who.sheet, who.career = self.name, sheet, Career(stage="submitted")
        who.heat = self.paper.heat
        if actor.gm:
            debut(play, who)
        else:
            play.tell("luchador.career.paper_submitted", who=who, section="3")


def review_prompts(world: LuchadorWorld) -> Iterator[Prompt]:
    for who in world.fighters.values():
        if who.career.stage == "submitted" and who.sheet.style:
            yield Prompt(
                key=f"paper/{who.id}",
                topic=_claims(who),
                options=(
                    Option(
                        id="approve",
                        label=label("luchador.verdict.approve"),
                        detail=audit(who),
                    ),
                    Option(id="return", label=label("luchador.verdict.return")),
                ),
            )


def answer_review(play: Fight, id: str, answer: Answer) -> None:
    who = play.fighters[id]
    if answer.option == "approve":
        return debut(play, who)
    who.career = who.career.replace(stage="returned")
    return play.tell("luchador.career.paper_returned", who=who, section="3")
