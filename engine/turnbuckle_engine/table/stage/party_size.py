"""Opposition that was prepared for a larger party than the one that turned up."""

from turnbuckle_engine.play import Fighter

from ..actions.rerun import AnyWorld


def fit_to_party(world: AnyWorld, scene: str) -> None:
    """With no heroes at all, the GM is only looking round, and sees everyone."""
    heroes = sum(not each.npc and each.scene is None for each in world.present)
    for fighter in world.fighters.values():
        if fighter.scene == scene and fighter.min_heroes:
            put_back(fighter)
            if 0 < heroes < fighter.min_heroes and not fighter.benched:
                fighter.left_out = "hidden" if fighter.hidden else "seen"
                fighter.benched = fighter.hidden = True


def put_back(fighter: Fighter) -> None:
    if fighter.left_out and fighter.benched:
        fighter.benched, fighter.hidden = False, fighter.left_out == "hidden"
    fighter.left_out = None
