"""Scenery in the fight: picking it up, throwing it, putting it down and breaking it (6.6.6)."""

import math
from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Choice, Option, Piece, Prop, Stage, Token, label
from turnbuckle_engine.play.stage.geometry import at

from ..buttons import button, one_of, plain, titled
from ..checks import Check
from ..fighter import Combatant
from ..rules import defences, moves, positions
from ..rules.in_progress import Activation
from ..scenery import LOOKS, prop_title
from ..state import Fight
from ..weapons import CHART, Weapon
from .situation import Handler, Situation

DARTS = 5
STURDINESS = 2


def wieldable(who: Combatant) -> tuple[Weapon, ...]:
    """Whatever is in hand can also be thrown, and so can a knife of its own (6.6.4)."""
    return (*moves.arms(who), *filter(None, (_held_to_throw(who.held), own_knife(who))))


def _held_to_throw(held: Weapon | None) -> Weapon | None:
    if held is None or held.ranged:
        return None
    if held.id == "bottle":
        return CHART["thrown_bottle"]
    return held.replace(use="thrown" if held.throwable else "heaved")


def own_knife(who: Combatant) -> Weapon | None:
    """As it is thrown. One that was picked up goes first."""
    knife = next((each for each in moves.own_weapons(who) if each.throwable), None)
    return knife.replace(use="thrown") if knife and not (who.held and who.held.throwable) else None


def out_of_darts(who: Combatant, weapon: Weapon) -> bool:
    return weapon.special == "dart" and who.tries.get("darts", 0) >= DARTS


def used(active: Activation, weapon: Weapon, target: Combatant) -> None:
    if weapon.special == "dart":
        active.me.count_try("darts")
    if weapon == own_knife(active.me):
        active.me.count_try("knives")
        _drop(active.play, weapon, target)
    elif weapon.use in ("thrown", "heaved") and weapon not in active.me.sheet.weapons:
        _let_fall(active, target)


def options(here: Situation) -> Iterator[Option]:
    me = here.me
    within = here.stage.props_within(me, here.feet + positions.REACH) if here.mapped else []
    if me.held:
        yield plain("put_down", "move")
    elif "pick_up" not in here.used and (loose := [each for each in within if each.portable][:6]):
        choices = (_named(here, each) for each in loose)
        yield button("pick_up", one_of("prop", choices), group="move")
    if frail := [each for each in within if each.breakable][:6]:
        which = one_of("prop", (_named(here, each) for each in frail))
        fields = which, here.exert_field(), here.heat_field()
        yield button("smash", *fields, check=_smashing(me), group="move")


def _named(here: Situation, prop: Prop) -> Choice:
    """As the map names it, with its distance to tell it from others like it."""
    token = here.stage.token(here.me)
    feet = round(math.dist(at(token), at(prop))) if token else 0
    return titled(prop.id, label("luchador.prop.away", prop=prop_title(prop), feet=feet))


def _weapon(prop: Prop) -> Weapon:
    return CHART[LOOKS[prop.look]] if prop.look in LOOKS else Weapon(name=prop.name)


def _prop(stage: Stage, id: str) -> Prop | None:
    piece = stage.pieces.get(id)
    return piece if isinstance(piece, Prop) else None


def _walk_to(active: Activation, id: str) -> None:
    def walked(stage: Stage) -> Iterator[Piece]:
        if (prop := _prop(stage, id)) and (token := stage.token(active.me)):
            spot = token.replace(x=prop.x, y=prop.y)
            yield stage.moved_to(token, *stage.room_beside(spot, token))

    def feet(stage: Stage) -> float:
        token, there = stage.token(active.me), next(walked(stage), None)
        return math.dist(at(token), at(there)) if token and isinstance(there, Token) else 0

    active.me.moved += active.play.observe("walk", feet)
    if not active.me.prone:
        active.play.restage("walk-to", walked)


def _pick_up(active: Activation, answer: Answer) -> bool:
    """It goes with movement, so the action is still to come."""
    play, me, id = active.play, active.me, answer.text("prop")
    found = play.observe(
        "prop", lambda s: _weapon(p).model_dump_json() if (p := _prop(s, id)) else ""
    )
    _walk_to(active, id)
    play.restage("taken", lambda stage: stage.taken(p) if (p := _prop(stage, id)) else ())
    if found:
        me.held = Weapon.model_validate_json(found)
        play.tell("luchador.picks_up", who=me, weapon=me.held.title, section="6.6.6")
    return True


def _let_fall(active: Activation, beside: Combatant) -> None:
    weapon, active.me.held = active.me.held, None
    if weapon:
        _drop(active.play, weapon, beside)


def _drop(play: Fight, weapon: Weapon, beside: Combatant) -> None:
    charted = "knife" if weapon.id == "trench_knife" else weapon.id
    look = next((look for look, row in LOOKS.items() if row == charted), "vase")
    id = play.new_id("dropped")
    play.restage("drop", lambda stage: stage.dropped(beside, id, look))


def _put_down(active: Activation, answer: Answer) -> bool:
    _let_fall(active, active.me)
    active.play.tell("luchador.puts_down", who=active.me, section="6.6")
    return True


def _smashing(me: Combatant) -> Check:
    return Check(me, "smash", "strength", "4.1.1", {"sturdiness": STURDINESS})


def _smash(active: Activation, answer: Answer) -> None:
    id = answer.text("prop")
    _walk_to(active, id)
    check = _smashing(active.me)
    if active.check(
        defences.exerted(active.play, check) if answer.flag("exert") else check
    ).success:
        active.play.restage("smash", lambda s: s.smashed(p) if (p := _prop(s, id)) else ())
        active.play.tell("luchador.smashes", who=active.me, section="4.1.1")


HANDLERS: Mapping[str, Handler] = {"pick_up": _pick_up, "put_down": _put_down, "smash": _smash}
