from typing import Any, Literal

from turnbuckle_engine.play import Actor, AnyGame, Fighter, Sight

Clearance = Literal["gm"] | Sight


def clearance(actor: Actor, fighter: Fighter) -> Clearance | None:
    """How well the actor sees this fighter, if at all."""
    if actor.gm:
        return "gm"
    if fighter.id in actor.fighters:
        return "own"
    if not fighter.visible:
        return None
    return "veiled" if fighter.secret else "open"


def as_its_player(shown_to_gm: dict[str, Any]) -> dict[str, Any]:
    return shown_to_gm | {"scene": None, "note": ""}


def show_fighter(game: AnyGame, fighter: Fighter, cleared: Clearance) -> dict[str, Any]:
    details = game.show_fighter(fighter, "own" if cleared == "gm" else cleared)
    return {
        "id": fighter.id,
        "name": fighter.shown_name,
        "side": fighter.side,
        "rank": fighter.rank,
        "npc": fighter.npc,
        "benched": fighter.benched,
        "hidden": fighter.hidden,
        "secret": fighter.secret,
        "offstage": fighter.offstage,
        "fallen": game.fallen(fighter),
        "sidelined": game.sidelined(fighter),
        "scene": fighter.scene if cleared == "gm" else None,
        "portrait": None if fighter.false_name else fighter.portrait,
        "theme": None if fighter.false_name else fighter.theme,
        "face": None if fighter.false_name else fighter.face,
        "note": fighter.note if cleared == "gm" else "",
        "details": details,
    }
