"""Initiative & Taking Actions."""

from collections.abc import Iterator

from turnbuckle_engine.play import Answer, Prompt

from ..data import CHARTS
from ..state import SlayerPlay, SlayerWorld, standing
from ..warrior import Warrior
from ..words import option, words
from . import signature

DICE: list[int] = CHARTS["initiative_dice"]


def die(me: Warrior) -> int:
    """From current Quickness, and a size larger for each Paralyzing Strike."""
    return DICE[max(min(me.quickness, len(DICE)) - me.slowed, 1) - 1]


def roll(play: SlayerPlay, me: Warrior) -> None:
    with play.scope(me.id):
        wait = abs(play.roll("wait", die(me)) - play.roll("wait", die(me)))
    me.due, me.behind = play.state.round + wait, False
    kind = "slayer.waits" if wait else "slayer.keeps_initiative"
    if me.secret:
        # The size of the dice would give its Quickness away.
        play.whisper([me], kind, who=me, wait=wait, section="Initiative")
    else:
        play.tell(kind, who=me, wait=wait, section="Initiative")
    if wait:
        lose(play, me)


def lose(play: SlayerPlay, me: Warrior) -> None:
    """No longer holding initiative ends a combo and a Signature."""
    me.reset("chain", "ahead", "behind")
    signature.fade(play, me)


def unrolled(me: Warrior) -> bool:
    return me.standing and me.due is None and me.trigger is None


def roll_all(play: SlayerPlay) -> None:
    for each in in_order(play.world):
        if unrolled(each):
            roll(play, each)


def in_order(world: SlayerWorld) -> list[Warrior]:
    """The Overlord declares first, then the players around the table."""
    return sorted(standing(world), key=lambda each: (not each.npc, each.rank))


def is_due(world: SlayerWorld, me: Warrior) -> bool:
    return _ready(world, me) and not _anyone_before(world, _place(me))


def _place(me: Warrior) -> int:
    """Within a tick, only those with the same place act together."""
    return me.behind - me.ahead


def _anyone_before(world: SlayerWorld, place: int) -> bool:
    """The place is tested first, since it is cheap and nearly always the same."""
    return any(
        _place(each) < place and each.present and _ready(world, each)
        for each in world.fighters.values()
    )


def _ready(world: SlayerWorld, me: Warrior) -> bool:
    return me.due is not None and me.due <= world.state.round and me.able


def next_tick(world: SlayerWorld) -> int | None:
    return min((f.due for f in world.present if f.due is not None and f.able), default=None)


def skip_to(play: SlayerPlay, tick: int) -> None:
    """Empty ticks pass by themselves. The immobilised do not count down."""
    passed = tick - play.state.round
    if passed > 0:
        for each in standing(play.world):
            each.ahead = each.behind = False
            if each.due is not None and not each.able:
                each.due = max(tick, each.due + passed)
        play.state.round, play.state.tick_begun = tick, False


def hold_action(play: SlayerPlay, me: Warrior, answer: Answer) -> None:
    if answer.option == "wait":
        me.due = play.state.round + answer.number("ticks")
        play.tell("slayer.bides", who=me, tick=me.due, section="Initiative")
    else:
        me.due, me.trigger = None, answer.text("trigger").strip()
        kind = "slayer.watches" if me.trigger else "slayer.watches_plain"
        play.tell(kind, who=me, text=me.trigger, section="Initiative")
    lose(play, me)


def trigger_prompts(world: SlayerWorld) -> Iterator[Prompt]:
    for each in world.present:
        if each.trigger is not None and each.able:
            topic = words("ask.trigger", who=each, text=each.trigger or "…")
            yield Prompt(key="trigger", who=each.id, topic=topic, options=(option("fire"),))


def fire(play: SlayerPlay, me: Warrior) -> None:
    """A held action comes between ticks: before this one if it has not begun, or else after it."""
    state = play.state
    me.ahead = not state.tick_begun or _anyone_before(play.world, 0)
    me.behind = not me.ahead
    me.trigger, me.due = None, state.round
    play.tell("slayer.springs", who=me, section="Initiative")
    play.react()
    if not state.tick_begun:
        play.interrupt()
