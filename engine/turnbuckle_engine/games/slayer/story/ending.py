"""Ending the Scene."""

from collections import Counter
from collections.abc import Iterator

from turnbuckle_engine.play import Answer, Option, Question

from ..conflict.turns import ticks
from ..opposition.challenge import left_over
from ..state import SlayerPlay, here, heroes
from ..warrior import DEFAULTS, Warrior
from ..words import option, toggle, words

HARM = ("blows", "lost", "slowed", "disarmed")


def setter(play: SlayerPlay) -> Warrior | None:
    return play.fighters.get(play.state.setter or "")


def cut(play: SlayerPlay) -> None:
    play.state.phase, play.state.status = "ending", "idle"
    play.tell("slayer.cut", section="Scene")


def restore(me: Warrior) -> None:
    """Attributes reset, and knockouts with them. A Signature stays used until the scene ends."""
    me.reset(*ticks.OF_THE_MOMENT, *HARM, "fate", "boost")
    me.members, me.energy = me.mustered, me.sheet.chi
    if escort := me.escort:
        unhurt = {name: DEFAULTS[name] for name in HARM} | {"taken": (), "leader_blows": ()}
        me.escort = escort.replace(
            **unhurt, members=escort.mustered, energy=escort.sheet.chi, leader_energy=me.energy
        )


def _await_narrations(play: SlayerPlay) -> None:
    """They move Void, so each is answered or dropped before any is settled."""
    if play.state.proposals:
        topic = words("ask.narrations", count=len(play.state.proposals))
        play.ask("narrations", None, topic, iter([option("drop_narrations")]), always=True)
        for each in play.state.proposals:
            play.tell(
                "slayer.dropped", who=play.fighters[each.hero], text=each.text, section="Scene"
            )
        play.state.proposals = ()


def settle_void(play: SlayerPlay) -> None:
    def questions() -> Iterator[Question]:
        for me in heroes(play.world):
            yield Question(me, words("ask.keep", who=me, void=me.void), _keepings(me))

    _await_narrations(play)
    if play.state.act == "climax":
        # No Void outlives the story, so there is nothing to weigh against the trade.
        for me in heroes(play.world):
            _trade(play, me)
        answers = {}
    else:
        answers = play.ask_each("keep", questions())
    for me in play.fighters.values():
        carried = _keep(play, me, answers[me.id]) if me.id in answers else ()
        restore(me)
        me.blows = tuple(min(box, me.track) for box in carried)
        me.humbled = me.setback
        me.reset("setback", "trained", "invoked")
        me.escort = me.escort and me.escort.replace(invoked=False)
        me.asking = me.asking and me.humbled
    play.state.phase = "voting"


def allowance(me: Warrior) -> int:
    """One Void Point, and one more if the Signature was not invoked."""
    return 1 + (not me.invoked)


def _keepings(me: Warrior) -> Iterator[Option]:
    spare = me.void > allowance(me)
    trade = toggle("trade", spare) if me.void else None
    carry = toggle("carry") if spare and me.blows else None
    limit = min(me.void, allowance(me))
    yield option("keep", trade, carry, detail=words("detail.keep", limit=limit))


def _keep(play: SlayerPlay, me: Warrior, answer: Answer) -> tuple[int, ...]:
    """Settle the hero's Void. A blow is carried only when it saves a point."""
    if answer.flag("trade"):
        _trade(play, me)
    carried = me.blows[-1:] if answer.flag("carry") and me.void > allowance(me) else ()
    me.void = min(me.void, allowance(me) + len(carried))
    kind = "slayer.carries_blow" if carried else "slayer.carries"
    play.tell(kind, who=me, void=me.void, section="Scene")
    return carried


def _trade(play: SlayerPlay, me: Warrior) -> None:
    if me.void:
        me.gain(void=-1, insight=1)
        play.tell("slayer.trades", who=me, section="Scene")


def vote(play: SlayerPlay) -> None:
    winner = _most_voted(play)
    if winner and here(play, winner):
        winner.gain(void=1, insight=1)
        kind = "slayer.best_at_last" if play.state.act == "climax" else "slayer.best"
        play.tell(kind, who=winner, section="Scene")
    _next_scene(play)


def _most_voted(play: SlayerPlay) -> Warrior | None:
    """Nobody votes for themselves, so a setter breaks only a tie between others.

    The Overlord breaks the rest, judges a lone player, and chooses between two, who could only
    vote for each other.
    """
    players = heroes(play.world)
    if len(players) == 1:
        offers = iter([*_ballot(play, players), option("nobody")])
        return play.fighters.get(play.ask("judge", None, words("ask.judge"), offers).option)
    votes = Counter(each.option for each in play.ask_each("vote", _votes(play)).values())
    leading = [
        each for each in heroes(play.world) if votes[each.id] == max(votes.values(), default=0)
    ]
    if len(leading) < 2:
        return next(iter(leading), None)
    judge = setter(play)
    if any(each is judge for each in leading):
        judge = None
    with play.involving(*filter(None, [judge])):
        topic = words("ask.pair" if len(players) == 2 else "ask.tie")
        return play.fighters.get(play.ask("tie", judge, topic, _ballot(play, leading)).option)
    return None


def _votes(play: SlayerPlay) -> Iterator[Question]:
    players = heroes(play.world)
    for me in players:
        yield Question(me, words("ask.vote", who=me), _ballot(play, players, me))


def _ballot(
    play: SlayerPlay, players: list[Warrior], voter: Warrior | None = None
) -> Iterator[Option]:
    names = [each for each in players if each is not voter and here(play, each)]
    yield from (Option(id=each.id, label=words("who", who=each)) for each in names)
    if not names:
        yield option("nobody")


def _leave_foes_behind(play: SlayerPlay) -> None:
    """Whoever belongs to no stage would follow the party to the next one."""
    shown = play.observe("shown", lambda stage: stage.scene.id)
    for foe in left_over(play.world):
        foe.scene = foe.scene or shown


def _next_scene(play: SlayerPlay) -> None:
    state = play.state
    state.phase, state.setter, state.place, state.stakes = "framing", None, "", ""
    _leave_foes_behind(play)
    if state.act != "climax":
        state.act, state.scene = "middle", state.scene + 1
        return
    play.tell("slayer.the_end", section="Scene Framing")
    state.act, state.scene, state.story = "opening", 1, state.story + 1
    state.facts, state.proposals = (), ()
    for me in play.fighters.values():
        me.reset("blows", "humbled", "asking")
        me.lift_weaknesses()
        me.void = 0 if me.npc else 1
