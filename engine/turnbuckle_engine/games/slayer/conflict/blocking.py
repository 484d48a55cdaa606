"""Blocking, and the Block technique."""

from collections.abc import Iterator

from turnbuckle_engine.play import Option

from ..characters.known_moves import move_name
from ..characters.moves import MOVES
from ..state import SlayerPlay
from ..warrior import Warrior
from ..words import ENERGY, option, words


def defence(me: Warrior) -> dict[str, int]:
    return {
        "quickness": me.attribute("quickness"),
        "held": -me.quickness_held,
        "blocking": me.sheet.techniques.block if me.stance else 0,
    }


def take_stance(me: Warrior, stance: str | None) -> None:
    me.stance, me.stance_paid = stance, False


def price(me: Warrior, stance: str) -> int | None:
    """The Energy that this Block move's effect would cost now; None if it is out of reach."""
    cost = 0 if me.stance_paid else MOVES[stance].energy
    return cost if me.stance == stance and me.standing and cost <= me.energy else None


def calls_on(play: SlayerPlay, me: Warrior, stance: str) -> bool:
    """Whether the effect is in force. Its Energy is asked for when it is first needed."""
    if price(me, stance):
        topic = words(f"ask.{stance}", who=me, move=move_name(me.sheet, stance))
        if play.ask("stance", me, topic, _offers(me, stance)).option == "spend":
            me.spend(MOVES[stance].energy)
            me.stance_paid = True
    return price(me, stance) == 0


def shrug_off(play: SlayerPlay, me: Warrior) -> None:
    """Iron Shirt clears the lowest box of a full track."""
    if len(me.blows) >= me.track and calls_on(play, me, "iron_shirt"):
        me.blows = me.blows[1:]
        play.tell("slayer.shrugs", who=me, section="Block")


def knock_down(play: SlayerPlay, me: Warrior) -> None:
    if calls_on(play, me, "immobility"):
        play.tell("slayer.rooted", who=me, section="Block")
    else:
        me.prone = True
        play.tell("slayer.knockdown", who=me, section="Move Descriptions")


def _offers(me: Warrior, stance: str) -> Iterator[Option]:
    if cost := price(me, stance):
        yield option("spend", cost={ENERGY: cost})
    yield option("save")
