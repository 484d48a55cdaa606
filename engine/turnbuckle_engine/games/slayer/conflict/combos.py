"""Combos."""

from ..characters.known_moves import move_name
from ..state import SlayerPlay
from ..warrior import Warrior


def refresh_rate(chi: int, quickness: int) -> int:
    return max(0, chi - quickness + 1)


def extended(me: Warrior, move: str) -> tuple[str, ...]:
    """The longest run of landed moves, ending in this one, that begins a combo."""
    run = (*me.chain, move)
    while run and run not in [combo[: len(run)] for combo in me.sheet.combos]:
        run = run[1:]
    return run


def next_steps(me: Warrior) -> list[str]:
    moves = dict.fromkeys(move for combo in me.sheet.combos for move in combo)
    return [move for move in moves if len(extended(me, move)) > 1] if me.chain else []


def finished(me: Warrior) -> bool:
    """Whether the moves landed are a whole combo, and begin no longer one."""
    begun = {combo for combo in me.sheet.combos if combo[: len(me.chain)] == me.chain}
    return bool(me.chain) and begun == {me.chain}


def land(play: SlayerPlay, me: Warrior, move: str) -> None:
    me.chain = extended(me, move)
    if len(me.chain) > 1:
        rate = refresh_rate(me.attribute("chi"), me.attribute("quickness"))
        excess = min(rate, max(0, me.energy + rate - me.attribute("chi")))
        me.refresh(play.number("refresh", refresh_rate=rate, over_chi=-excess))
        name = move_name(me.sheet, move)
        play.tell("slayer.combo", who=me, move=name, steps=len(me.chain), section="Combos")
