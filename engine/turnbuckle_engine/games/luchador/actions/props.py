"""Scenery in the fight: picking it up, throwing it, putting it down and breaking it (6.6.6)."""

import math
from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Choice, Option, Piece, Prop, Stage, Token, label
from turnbuckle_engine.play.geometry import at

from ..buttons import button, one_of, plain, titled
from ..checks import Check
from ..fighter import Combatant
from ..rules import defences, moves, positions
from ..rules.in_progress import Go
from ..scenery import LOOKS, prop_title
from ..weapons import CHART, Weapon
from .situation import Handler, Outlook

DARTS = 5
STURDINESS = 2


def wieldable(who: Combatant) -> tuple[Weapon, ...]:
    """Whatever is in hand can also be thrown (6.6.4)."""
    held = who.held
    if held is None or held.ranged:
        return moves.arms(who)
    if held.id == "bottle":
        return (*moves.arms(who), CHART["thrown_bottle"])
    use = "thrown" if held.id in ("knife", "trench_knife") else "heaved"
    return (*moves.arms(who), held.replace(use=use))


def out_of_darts(who: Combatant, weapon: Weapon) -> bool:
    return weapon.special == "dart" and who.tries.get("darts", 0) >= DARTS


def used(go: Go, weapon: Weapon, target: Combatant) -> None:
    if weapon.special == "dart":
        go.me.count_try("darts")
    if weapon.use in ("thrown", "heaved") and weapon not in go.me.sheet.weapons:
        _let_fall(go, target)


def options(view: Outlook, go: Go) -> Iterator[Option]:
    me = view.me
    within = view.stage.props_within(me, view.feet + positions.REACH) if view.mapped else []
    if me.held:
        yield plain("put_down", "move")
    elif "pick_up" not in go.used and (loose := [each for each in within if each.portable][:6]):
        choices = (_named(view, each) for each in loose)
        yield button("pick_up", one_of("prop", choices), group="move")
    if frail := [each for each in within if each.breakable][:6]:
        fields = (
            one_of("prop", (_named(view, each) for each in frail)),
            view.exert_field(),
            view.heat_field(),
        )
        yield button("smash", *fields, check=_smashing(me), group="move")


def _named(view: Outlook, prop: Prop) -> Choice:
    """As the map names it, with its distance to tell it from others like it."""
    token = view.stage.token(view.me)
    feet = round(math.dist(at(token), at(prop))) if token else 0
    return titled(prop.id, label("luchador.prop.away", prop=prop_title(prop), feet=feet))


def _weapon(prop: Prop) -> Weapon:
    return CHART[LOOKS[prop.look]] if prop.look in LOOKS else Weapon(name=prop.name)


def _prop(stage: Stage, id: str) -> Prop | None:
    piece = stage.pieces.get(id)
    return piece if isinstance(piece, Prop) else None


def _walk_to(go: Go, id: str) -> None:
    def walked(stage: Stage) -> Iterator[Piece]:
        if (prop := _prop(stage, id)) and (token := stage.token(go.me)):
            spot = token.replace(x=prop.x, y=prop.y)
            yield stage.moved_to(token, *stage.room_beside(spot, token))

    def feet(stage: Stage) -> float:
        token, there = stage.token(go.me), next(walked(stage), None)
        return math.dist(at(token), at(there)) if token and isinstance(there, Token) else 0

    go.me.moved += go.play.observe("walk", feet)
    if not go.me.prone:
        go.play.restage("walk-to", walked)


def _pick_up(go: Go, answer: Answer) -> bool:
    """It goes with movement, so the action is still to come."""
    play, me, id = go.play, go.me, answer.text("prop")
    found = play.observe(
        "prop", lambda s: _weapon(p).model_dump_json() if (p := _prop(s, id)) else ""
    )
    _walk_to(go, id)
    play.restage("taken", lambda stage: stage.taken(p) if (p := _prop(stage, id)) else ())
    if found:
        me.held = Weapon.model_validate_json(found)
        play.tell("luchador.picks_up", who=me, weapon=me.held.title, section="6.6.6")
    return True


def _let_fall(go: Go, beside: Combatant) -> None:
    play, weapon = go.play, go.me.held
    go.me.held = None
    if weapon:
        look = next((look for look, row in LOOKS.items() if row == weapon.id), "vase")
        id = play.new_id("dropped")
        play.restage("drop", lambda stage: stage.dropped(beside, id, look))


def _put_down(go: Go, answer: Answer) -> bool:
    _let_fall(go, go.me)
    go.play.tell("luchador.puts_down", who=go.me, section="6.6")
    return True


def _smashing(me: Combatant) -> Check:
    return Check(me, "smash", "strength", "4.1.1", {"sturdiness": STURDINESS})


def _smash(go: Go, answer: Answer) -> None:
    id = answer.text("prop")
    _walk_to(go, id)
    check = _smashing(go.me)
    if go.check(defences.exerted(go.play, check) if answer.flag("exert") else check).success:
        go.play.restage("smash", lambda s: s.smashed(p) if (p := _prop(s, id)) else ())
        go.play.tell("luchador.smashes", who=go.me, section="4.1.1")


HANDLERS: Mapping[str, Handler] = {"pick_up": _pick_up, "put_down": _put_down, "smash": _smash}
