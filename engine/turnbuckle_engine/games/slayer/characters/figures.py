"""What a sheet or a draft comes to, so that the builder needs no rule of its own."""

from collections.abc import Mapping
from typing import Literal

from turnbuckle_engine.play import Actor, Frozen, Id, Label, Query, label

from ..conflict import combos, initiative
from ..conflict.turns.offers import effects
from ..state import SlayerWorld
from ..warrior import cast_as
from . import building, improving
from .casting import may_recast
from .designing import BASE_MOVES
from .known_moves import all_moves, check_moves, known_moves, printed_name, rating_name
from .sheet import ART_LIMIT, DESIGN_LIMIT, Character, Sheet


class MoveCard(Frozen):
    id: str
    name: Label
    technique: str
    level: int
    attack: bool
    learnable: bool
    """An advanced move whose technique is high enough."""
    skill: int
    power: int
    energy: int
    effects: tuple[Label, ...]
    known: bool


class RatingCard(Frozen):
    id: str
    name: Label
    level: int
    cost: int
    designable: bool


class Study(Frozen):
    stamina: int
    die: int
    refresh_rate: int
    attribute_points: int
    technique_points: int
    techniques: tuple[RatingCard, ...]
    moves: tuple[MoveCard, ...]
    faults: tuple[Label, ...]
    """What keeps it from being a starting Actor."""
    room_for_arts: bool
    room_for_designs: bool


class SheetFigures(Frozen):
    character: Character
    costs: Mapping[str, int]
    in_training: bool
    may_ask: bool
    """For an improvement scene."""
    asked: bool
    may_recast: bool


class StudySheet(Query):
    gm_only = False
    kind: Literal["study_sheet"]
    sheet: Sheet

    def run(self, world: SlayerWorld, actor: Actor) -> Study:
        sheet = self.sheet
        check_moves(sheet)
        model = cast_as(Character(name="-", sheet=sheet), "-")
        faults = building.actor_faults(sheet)
        return Study(
            stamina=model.track,
            die=initiative.die(model),
            refresh_rate=combos.refresh_rate(sheet.chi, sheet.quickness),
            attribute_points=building.attribute_points_left(sheet),
            technique_points=building.technique_points_left(sheet),
            techniques=tuple(_rating_card(sheet, *each) for each in sheet.levels.items()),
            moves=_move_cards(sheet),
            faults=tuple(label(f"refusal.{each.code}", **each.params) for each in faults),
            room_for_arts=len(sheet.arts) < ART_LIMIT,
            room_for_designs=len(sheet.designs) < DESIGN_LIMIT,
        )


class ReadSheet(Query):
    gm_only = False
    kind: Literal["read_sheet"]
    fighter: Id

    def run(self, world: SlayerWorld, actor: Actor) -> SheetFigures:
        me = actor.own(world, self.fighter)
        return SheetFigures(
            character=me.character(),
            costs=improving.costs(me.sheet),
            in_training=improving.in_training(world.state, me),
            may_ask=improving.may_ask(world.state, me),
            asked=me.asking,
            may_recast=actor.gm or may_recast(world),
        )


def _rating_card(sheet: Sheet, id: str, level: int) -> RatingCard:
    return RatingCard(
        id=id,
        name=rating_name(sheet, id),
        level=level,
        cost=building.technique_cost(id, level),
        designable=id in BASE_MOVES or any(art.id == id for art in sheet.arts),
    )


def _move_cards(sheet: Sheet) -> tuple[MoveCard, ...]:
    known = {move.id for move in known_moves(sheet)}
    return tuple(
        MoveCard(
            **move.model_dump(include={"id", "technique", "level", "skill", "power", "energy"}),
            name=printed_name(sheet, move.id),
            attack=move.kind == "attack",
            learnable=move.advanced and move.level <= sheet.levels[move.technique],
            effects=tuple(effects(move)),
            known=move.id in known,
        )
        for move in all_moves(sheet).values()
    )
