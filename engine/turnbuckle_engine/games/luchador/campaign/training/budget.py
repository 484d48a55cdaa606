"""The live budget: what a wish costs, and what one more step of anything would."""

from typing import Literal

from turnbuckle_engine.play import Actor, Frozen, Id, Label, Query, Refusal, label

from ...sheet import Sheet, level
from ...state import LuchadorWorld
from ...terms import SKILLS, STATS, Style
from ..roster import style_of
from ..sheets.figures import Figures, figures
from ..sheets.prices import PROFICIENCY, signature_price, stat_price
from .purchases import Wish, bill, expertises, highest_rating, identity, objections
from .purchases import signature_objections as unbuyable
from .spending import training_objection


class Step(Frozen):
    """The buttons beside one line of the sheet."""

    price: int | None
    """Of the next point, unless it is at its limit."""
    affordable: bool
    planned: bool
    """The wish has raised it, so it can come down again."""
    reason: Label | None = None


class Budget(Frozen):
    figures: Figures
    """As they would be. The steps below follow its lines."""
    stats: tuple[Step, ...]
    skills: tuple[Step, ...]
    extras: tuple[Step, ...]
    signatures: tuple[Step, ...]
    new_extra: Step
    most_expertise: int
    points_left: int
    experience_left: int
    problem: Label | None


def worded(refusal: Refusal | None) -> Label | None:
    return label(f"refusal.{refusal.code}", **refusal.params) if refusal else None


class PlanBudget(Query):
    gm_only = False
    kind: Literal["budget"]
    fighter: Id
    wish: Wish = Wish()

    def run(self, world: LuchadorWorld, actor: Actor) -> Budget:
        who = actor.own(world, self.fighter)
        style, old = style_of(who), who.sheet
        due = bill(style, old, self.wish)
        new, who.sheet, who.drained = due.sheet, due.sheet, {}
        points, experience = old.skill_points - due.points, old.experience - due.experience
        closed = None if who.career.stage == "making" else training_objection(world.state, actor)
        keys = [*SKILLS, *map(identity, new.extras)]
        steps = [_skill_step(old, new, key, points + experience) for key in keys]
        return Budget(
            figures=figures(who),
            stats=_stat_steps(style, old, new, experience),
            skills=tuple(steps[: len(SKILLS)]),
            extras=tuple(steps[len(SKILLS) :]),
            signatures=tuple(
                _signature_step(old, new, place, experience) for place in range(len(new.signatures))
            ),
            new_extra=_step(PROFICIENCY, points + experience, False),
            most_expertise=level(new.stats.determination),
            points_left=points,
            experience_left=experience,
            problem=worded(closed or next(objections(style, old, due), None)),
        )


def _step(price: int | None, funds: int, planned: bool) -> Step:
    return Step(price=price, affordable=price is not None and price <= funds, planned=planned)


def _stat_steps(style: Style, old: Sheet, new: Sheet, funds: int) -> tuple[Step, ...]:
    steps = []
    for stat in STATS:
        now = new.stats[stat]
        price = stat_price(style, stat, now, now + 1) if now < highest_rating(style, stat) else None
        steps.append(_step(price, funds, now > old.stats[stat]))
    return tuple(steps)


def _skill_step(old: Sheet, new: Sheet, key: object, funds: int) -> Step:
    now = expertises(new).get(key)
    if now is None:
        return _step(PROFICIENCY, funds, False)
    price = now + 1 if now < level(new.stats.determination) else None
    return _step(price, funds, now != expertises(old).get(key))


def _signature_step(old: Sheet, new: Sheet, place: int, funds: int) -> Step:
    move = new.signatures[place]
    if move.bought:
        return _step(None, funds, not old.signatures[place].bought)
    moves = list(new.signatures)
    moves[place] = move.replace(bought=True)
    reason, price = (
        next(unbuyable(new.replace(signatures=moves), move), None),
        signature_price(move),
    )
    return Step(
        price=price, affordable=price <= funds and not reason, planned=False, reason=worded(reason)
    )
