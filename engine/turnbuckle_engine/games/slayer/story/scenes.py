"""Scene, and Scene Framing: everything between two conflicts."""

from collections.abc import Iterator
from typing import Literal, cast

from turnbuckle_engine.play import Actor, Answer, Choice, Command, Line, Option, Refusal

from ..conflict.turns import ticks
from ..state import Act, SlayerPlay, able_sides, heroes
from ..warrior import Warrior
from ..words import among, one_of, one_word_of, option, text, words
from . import ending, setting
from .facts import establish

OVERLORD = "overlord"
HOOKS = ("revenge", "rivalry", "tyranny", "delivery", "framed", "traitor", "outsider")
"""Stock Plot Hooks."""


def advance(play: SlayerPlay) -> None:
    {
        "framing": frame,
        "setting": setting.set_scene,
        "developing": develop,
        "ending": ending.settle_void,
        "voting": ending.vote,
    }[play.state.phase](play)


def frame(play: SlayerPlay) -> None:
    """The Overlord says what kind of scene comes next, and who sets it."""
    state = play.state
    topic = words("ask.opening" if state.act == "opening" else "ask.frame")
    answer = play.ask("frame", None, topic, _framings(play), always=True)
    state.status, state.place, state.stakes = "idle", answer.text("place").strip(), ""
    if answer.option == "fight":
        return _fight(play, answer)
    act = "opening" if answer.option == "premise" else cast(Act, answer.option)
    state.act, state.phase, state.speakers = act, "setting", ()
    state.setter = answer.text("setter") if answer.text("setter") in play.fighters else None
    if state.setter is None:
        setting.open_scene(play)
    return _state_premise(play, answer)


def _state_premise(play: SlayerPlay, answer: Answer) -> None:
    """The hook is for the Overlord to spring, so only they are told it."""
    for question in ("premise", "heroes"):
        if told := answer.text(question).strip():
            establish(play, None, "colour", told)
    if (hook := answer.text("hook")) in HOOKS:
        play.whisper((), "slayer.hook", hook=words(f"hook.{hook}"), section="Stock Plot Hooks")


def _framings(play: SlayerPlay) -> Iterator[Option]:
    """The Overlord sets the opening and the climax."""
    players = heroes(play.world)
    overlord = Choice(value=OVERLORD, label=words("overlord"))
    setter = one_of("setter", [*(Choice(value=e.id, name=e.name) for e in players), overlord])
    if play.state.act == "opening":
        yield option("opening", text("place"))
        hook = one_word_of("hook", "hook", ("own", *HOOKS))
        fields = (text("premise"), hook, text("place"), text("heroes"))
        yield option("premise", *fields, detail=words("detail.premise"))
    else:
        yield option("middle", setter)
        humbled = sorted((each for each in players if each.humbled), key=lambda e: not e.asking)
        if humbled:
            owed = "detail.owed_several" if len(humbled) > 1 else "detail.owed"
            detail = words("detail.asked" if humbled[0].asking else owed, who=humbled[0])
            first = setter.replace(default=humbled[0].id)
            yield option("improvement", first, detail=detail)
        else:
            yield option("improvement", reason=words("why.no_setback"))
        yield option("climax", text("place"), detail=words("detail.climax"))
    yield _fight_offer(play)


def develop(play: SlayerPlay) -> None:
    calm = "ask.train" if play.state.act == "improvement" else "ask.develop"
    topic = words("ask.aftermath" if play.state.status == "over" else calm)
    answer = play.ask("develop", None, topic, _developments(play), always=True)
    if answer.option == "end_scene":
        ending.cut(play)
    elif answer.option == "retake":
        for each in play.present:
            ending.restore(each)
        _fight(play, answer)
    else:
        _fight(play, answer)


def _developments(play: SlayerPlay) -> Iterator[Option]:
    """An ordinary scene is waiting for its fight, so it says what that fight lacks."""
    fight = _fight_offer(play)
    if fight.enabled or (play.state.status != "over" and play.state.act != "improvement"):
        yield fight
    yield option("end_scene")
    if play.state.status == "over":
        ready = len({each.side for each in play.present}) > 1
        yield _conflict_offer("retake", play.present if ready else [])


def _fight_offer(play: SlayerPlay) -> Option:
    ready = len(able_sides(play.world)) > 1
    return _conflict_offer("fight", [each for each in play.present if each.able and ready])


def _conflict_offer(id: str, fighters: list[Warrior]) -> Option:
    if not fighters:
        return option(id, reason=words("why.one_side"))
    return option(id, among(fighters, "initiator"), detail=words(f"detail.{id}"))


def _fight(play: SlayerPlay, answer: Answer) -> None:
    ticks.begin(play, play.fighters[answer.text("initiator")])


class Direct(Command):
    """The setter's calls, out of turn: the scene is set, these are the stakes, or it is over."""

    gm_only = False
    kind: Literal["direct"]
    call: Literal["action", "stakes", "cut"]
    stakes: Line = ""

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        state = play.state
        if not (actor.gm or state.setter in actor.fighters):
            raise Refusal("slayer.not_the_setter")
        if state.phase != ("setting" if self.call == "action" else "developing"):
            raise Refusal("slayer.wrong_phase")
        if self.call == "cut" and state.status == "running":
            raise Refusal("slayer.in_conflict")
        if self.call == "cut":
            ending.cut(play)
        else:
            setting.call_action(play, self.stakes)
        if self.call != "stakes":
            play.interrupt()
