"""Verticality (Attacks), and the rest of what the map gives a conflict: perches and props."""

from collections.abc import Iterator

from turnbuckle_engine.play import Choice, Field, Label, Option, Piece, Platform, Prop, Stage, Token
from turnbuckle_engine.play.stage.stage import BODY, nearest_point

from ..state import SlayerPlay
from ..warrior import Warrior
from ..words import one_of, option, verbatim, words

LEAP = 12
ARMS_REACH = 6
FLOOR = "floor"


def elevation(stage: Stage, me: Warrior, target: Warrior) -> int:
    mine, theirs = stage.height(me), stage.height(target)
    return 0 if mine is None or theirs is None else (mine > theirs) - (mine < theirs)


def advantage(above: int, target: Warrior) -> int:
    """Power for being higher or lower. At equal elevation a prone defender is the lower."""
    return above or int(target.prone)


def close_in(stage: Stage, me: Warrior, target: Warrior) -> Iterator[Token]:
    """Only for show, so it never changes anyone's elevation or treads on anyone."""
    for token in () if me.held_by else stage.closed_in(me, target):
        if token.height == stage.height(me) and _has_room(stage, token):
            yield token


def landings(stage: Stage, me: Warrior) -> dict[str, Token]:
    """Where one leap can take the fighter: each perch with room, by its id, and the floor."""
    token = stage.token(me)
    if token is None or me.held_by:
        return {}
    spots = {
        perch.id: _spots_on(stage, token, perch) for perch in stage.perches_within(me, LEAP)[:5]
    }
    if token.height > 0:
        spots[FLOOR] = _spots_below(stage, token)
    free = {id: next(each, None) for id, each in spots.items()}
    return {id: landing for id, landing in free.items() if landing}


def _spots_on(stage: Stage, token: Token, perch: Prop | Platform) -> Iterator[Token]:
    nearest = nearest_point(perch, (token.x, token.y))
    spots = (nearest, *_around(*nearest, BODY))
    free = (spot for spot in spots if perch.covers(*spot) and not stage.crowded(spot, token.id))
    return (stage.moved_to(token, *spot) for spot in free)


def _spots_below(stage: Stage, token: Token) -> Iterator[Token]:
    spots = (spot for feet in (4, 8, LEAP) for spot in _around(token.x, token.y, feet))
    landed = (stage.moved_to(token, *spot) for spot in spots)
    return (each for each in landed if each.height < token.height and _has_room(stage, each))


def _around(x: float, y: float, feet: float) -> list[tuple[float, float]]:
    return [(x, y + feet), (x + feet, y), (x - feet, y), (x, y - feet)]


def _has_room(stage: Stage, token: Token) -> bool:
    return not stage.crowded((token.x, token.y), token.id)


def leap_offer(stage: Stage, me: Warrior) -> Iterator[Option]:
    choices = [
        Choice(value=id, label=words("perch", name=_name(stage, id), feet=round(token.height)))
        for id, token in landings(stage, me).items()
    ]
    if choices:
        detail = words("detail.leap")
        yield option("leap", one_of("perch", choices), detail=detail, group="slayer.group.first")


def leap(play: SlayerPlay, me: Warrior, perch: str) -> None:
    play.restage("leap", lambda stage: [t for id, t in landings(stage, me).items() if id == perch])
    play.tell("slayer.drops" if perch == FLOOR else "slayer.leaps", who=me, section="Attacks")


def prop_field(stage: Stage, me: Warrior, *, weapon: bool) -> Field | None:
    """Props at hand. A weapon must be portable; a stunt can also smash what is not."""
    choices = [
        Choice(value=prop.id, label=_name(stage, prop.id), rung=-weapon)
        for prop in stage.props_within(me, ARMS_REACH)
        if prop.portable or (prop.breakable and not weapon)
    ]
    if not choices:
        return None
    bare = Choice(value="none", label=words("no_prop"))
    field = one_of("prop", [bare, *choices[:4]], extra=weapon)
    return field.replace(label=words("field.weapon")) if weapon else field


def use_prop(play: SlayerPlay, me: Warrior, target: Warrior, id: str) -> None:
    """It ends up at the target's feet, in pieces if it can break."""
    breaks = play.observe("breaks", lambda stage: getattr(stage.pieces.get(id), "breakable", None))
    play.restage("prop", lambda stage: _used(stage, id, target))
    play.tell("slayer.smashes" if breaks else "slayer.swings", who=me, section="Stunts")


def _used(stage: Stage, id: str, target: Warrior) -> Iterator[Piece]:
    prop, token = stage.pieces.get(id), stage.token(target)
    if isinstance(prop, Prop) and prop.portable and token:
        yield prop.replace(x=token.x, y=token.y, broken=prop.breakable)
    elif isinstance(prop, Prop):
        yield from stage.smashed(prop)


def _name(stage: Stage, id: str) -> Label:
    piece = stage.pieces.get(id)
    if not isinstance(piece, Prop | Platform):
        return words("floor")
    if piece.name:
        return verbatim(piece.name)
    return Label(code=f"map.look.{piece.look}") if isinstance(piece, Prop) else words("platform")
