"""Improving the Character."""

import math
from typing import Literal

from turnbuckle_engine.play import Actor, Command, Id, Refusal

from ..data import CHARTS
from ..state import SlayerPlay, SlayerState
from ..warrior import Warrior
from .building import combo_faults, refuse
from .known_moves import all_moves, check_moves, move_name, rating_name
from .sheet import ATTRIBUTES, HIGHEST, Combos, Sheet


def costs(sheet: Sheet) -> dict[str, int]:
    """The Insight for each attribute, technique and advanced move that can be bought next."""
    total, levels = sum(sheet.ratings[name] for name in ATTRIBUTES), sheet.levels
    attributes = {
        name: math.ceil(total * 1.5) if sheet.ratings[name] == HIGHEST - 1 else total
        for name in ATTRIBUTES
        if sheet.ratings[name] < HIGHEST
    }
    techniques = {id: CHARTS["technique_costs"][n] for id, n in levels.items() if n < HIGHEST}
    moves = {
        f"learn-{id}": move.level
        for id, move in all_moves(sheet).items()
        if move.advanced and move.level <= levels[move.technique] and id not in sheet.learned
    }
    return attributes | techniques | moves


def in_training(state: SlayerState, me: Warrior) -> bool:
    in_scene = state.phase in ("setting", "developing") and state.status != "running"
    return state.act == "improvement" and in_scene and me.humbled


def between_scenes(state: SlayerState) -> bool:
    """By now the last scene's setbacks have been counted."""
    return state.phase in ("voting", "framing")


def may_ask(state: SlayerState, me: Warrior) -> bool:
    return me.humbled if between_scenes(state) else me.setback


def _trainee(play: SlayerPlay, actor: Actor, id: str) -> Warrior:
    me = actor.own(play.world, id)
    if not in_training(play.state, me):
        raise Refusal("slayer.not_in_training")
    return me


class AskToTrain(Command):
    gm_only = False
    kind: Literal["ask_to_train"]
    fighter: Id

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        me = actor.own(play.world, self.fighter)
        if not may_ask(play.state, me):
            raise Refusal("slayer.no_setback")
        if me.asking:
            raise Refusal("slayer.already_asked")
        me.asking = True
        play.tell("slayer.asks_to_train", who=me, section="Improving the Character")


class GrantSetback(Command):
    """Something comparable to a knockout, in this scene or the one that has just ended."""

    kind: Literal["grant_setback"]
    fighter: Id

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        me = play.world.fighter(self.fighter)
        if between_scenes(play.state) or play.state.act == "improvement":
            me.humbled = True
        else:
            me.setback = True
        play.tell("slayer.setback", who=me, section="Improving the Character")


class Improve(Command):
    gm_only = False
    kind: Literal["improve"]
    fighter: Id
    buy: Id

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        me = _trainee(play, actor, self.fighter)
        cost = costs(me.sheet).get(self.buy)
        if cost is None:
            raise Refusal("slayer.cannot_improve")
        if cost > me.insight:
            raise Refusal("slayer.no_insight", cost=cost, insight=me.insight)
        me.gain(insight=-cost)
        if (move := self.buy.removeprefix("learn-")) != self.buy:
            me.sheet = me.sheet.replace(learned=(*me.sheet.learned, move))
            what, technique = move_name(me.sheet, move), all_moves(me.sheet)[move].technique
        else:
            me.sheet = me.sheet.raised(self.buy)
            me.refresh(int(self.buy == "chi"))
            what, technique = rating_name(me.sheet, self.buy), self.buy
        me.trained = (*me.trained, technique)
        play.tell(
            "slayer.improves", who=me, what=what, cost=cost, section="Improving the Character"
        )


class ReworkCombos(Command):
    """Only a combo that has, or gains, a move of a technique improved in this scene may change."""

    gm_only = False
    kind: Literal["rework_combos"]
    fighter: Id
    combos: Combos

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        me = _trainee(play, actor, self.fighter)
        if self.combos == me.sheet.combos:
            raise Refusal("slayer.combos_unchanged")
        sheet = me.sheet.replace(combos=self.combos)
        check_moves(sheet)
        refuse(combo_faults(sheet))
        moves, before = all_moves(sheet), dict(enumerate(me.sheet.combos, 1))
        for number, combo in enumerate(self.combos, 1):
            old = before.get(number, ())
            if combo != old and not any(moves[id].technique in me.trained for id in combo + old):
                raise Refusal("slayer.combo_untrained", number=number)
        me.sheet = sheet
        play.tell("slayer.reworks", who=me, section="Improving the Character")
