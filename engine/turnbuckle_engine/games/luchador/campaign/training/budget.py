"""The live budget: what a wish costs, and what one more point of anything would."""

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


class Purchase(Frozen):
    """The buttons beside one line of the sheet."""

    price: int | None
    """Of the next point, unless it is at its limit."""
    affordable: bool
    planned: bool
    """The wish has raised it, so it can come down again."""
    reason: Label | None = None


class Budget(Frozen):
    figures: Figures
    """As they would be. The purchases below follow its lines."""
    stats: tuple[Purchase, ...]
    skills: tuple[Purchase, ...]
    extras: tuple[Purchase, ...]
    signatures: tuple[Purchase, ...]
    new_extra: Purchase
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
        purchases = [_skill_purchase(old, new, key, points + experience) for key in keys]
        return Budget(
            figures=figures(who),
            stats=_stat_purchases(style, old, new, experience),
            skills=tuple(purchases[: len(SKILLS)]),
            extras=tuple(purchases[len(SKILLS) :]),
            signatures=tuple(
                _signature_purchase(old, new, place, experience)
                for place in range(len(new.signatures))
            ),
            new_extra=_purchase(PROFICIENCY, points + experience, False),
            most_expertise=level(new.stats.determination),
            points_left=points,
            experience_left=experience,
            problem=worded(closed or next(objections(style, old, due), None)),
        )


def _purchase(price: int | None, funds: int, planned: bool) -> Purchase:
    return Purchase(price=price, affordable=price is not None and price <= funds, planned=planned)


def _stat_purchases(style: Style, old: Sheet, new: Sheet, funds: int) -> tuple[Purchase, ...]:
    purchases = []
    for stat in STATS:
        now = new.stats[stat]
        price = stat_price(style, stat, now, now + 1) if now < highest_rating(style, stat) else None
        purchases.append(_purchase(price, funds, now > old.stats[stat]))
    return tuple(purchases)


def _skill_purchase(old: Sheet, new: Sheet, key: object, funds: int) -> Purchase:
    now = expertises(new).get(key)
    if now is None:
        return _purchase(PROFICIENCY, funds, False)
    price = now + 1 if now < level(new.stats.determination) else None
    return _purchase(price, funds, now != expertises(old).get(key))


def _signature_purchase(old: Sheet, new: Sheet, place: int, funds: int) -> Purchase:
    move = new.signatures[place]
    if move.bought:
        return _purchase(None, funds, not old.signatures[place].bought)
    moves = list(new.signatures)
    moves[place] = move.replace(bought=True)
    reason, price = (
        next(unbuyable(new.replace(signatures=moves), move), None),
        signature_price(move),
    )
    return Purchase(
        price=price, affordable=price <= funds and not reason, planned=False, reason=worded(reason)
    )
