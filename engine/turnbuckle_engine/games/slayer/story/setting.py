"""Setting the Scene, in turns around the table."""

from collections.abc import Iterator
from typing import cast

from turnbuckle_engine.play import Answer, Label, Option

from ..state import Kind, SlayerPlay, heroes
from ..warrior import Warrior
from ..words import option, text, toggle, words
from . import ending, narration
from .facts import establish


def open_scene(play: SlayerPlay) -> None:
    state, setter = play.state, ending.setter(play)
    kind = "slayer.scene_by" if setter else "slayer.scene"
    play.tell(kind, who=setter, number=state.scene, text=state.place, section="Scene")
    _go_round(play)


def _go_round(play: SlayerPlay) -> None:
    """From the setter's left, and back to the setter."""
    table = [None, *(each.id for each in heroes(play.world))]
    start = table.index(play.state.setter) + 1 if play.state.setter in table else 1
    play.state.speakers = (*table[start:], *table[:start])


def set_scene(play: SlayerPlay) -> None:
    state = play.state
    if not state.speakers:
        setter = ending.setter(play)
        with play.involving(*filter(None, [setter])):
            offers = iter([option("describe", text("place", state.place))])
            state.place = (
                play.ask("place", setter, words("ask.place"), offers).text("place").strip()
            )
            open_scene(play)
        return
    speaker = play.fighters.get(state.speakers[0] or "")
    with play.involving(*filter(None, [speaker])):
        last = len(state.speakers) == 1
        topic = words("ask.is_set" if last else "ask.detail")
        answer = _ask_detail(play, speaker, topic, last)
        state.speakers = state.speakers[1:]
        _add_detail(play, speaker, answer)
        if answer.option == "scene_set":
            call_action(play, answer.text("stakes").strip())
        elif not state.speakers:
            _go_round(play)


def _ask_detail(play: SlayerPlay, speaker: Warrior | None, topic: Label, last: bool) -> Answer:
    """Whatever would move Void needs words, typed or said aloud."""
    while True:
        answer = play.ask("detail", speaker, topic, _details(play, speaker, last), always=True)
        if _has_detail(answer) or answer.text("sort") in ("", "colour"):
            return answer
        topic = words("ask.blank_detail", what=words(f"kind.{answer.text('sort')}"))


def _has_detail(answer: Answer) -> bool:
    return bool(answer.text("detail").strip()) or answer.flag("aloud")


def _details(play: SlayerPlay, speaker: Warrior | None, last: bool) -> Iterator[Option]:
    if last:
        yield option("scene_set", text("stakes", play.state.stakes))
        yield option("go_round", text("detail"))
    else:
        kinds = narration.kinds("colour", speaker) if speaker else None
        yield option("detail", text("detail"), toggle("aloud"), kinds)
        yield option("pass")


def _add_detail(play: SlayerPlay, speaker: Warrior | None, answer: Answer) -> None:
    """Colour goes straight onto the board. Whatever moves Void waits for the Overlord."""
    if not _has_detail(answer):
        return
    detail, kind = answer.text("detail").strip(), cast(Kind, answer.text("sort") or "colour")
    if speaker and kind != "colour":
        narration.propose(play, speaker, kind, detail)
    else:
        establish(play, speaker, "colour", detail)


def call_action(play: SlayerPlay, stakes: str) -> None:
    play.state.phase, play.state.speakers, play.state.stakes = "developing", (), stakes
    play.tell("slayer.stakes" if stakes else "slayer.scene_set", text=stakes, section="Scene")


def leave(play: SlayerPlay, me: Warrior) -> None:
    """The Overlord takes over a scene whose setter has gone."""
    state = play.state
    state.proposals = tuple(each for each in state.proposals if each.hero != me.id)
    state.speakers = tuple(id for id in state.speakers if id != me.id)
    if state.setter == me.id:
        state.setter = None
        state.speakers = (*filter(None, state.speakers), None) if state.speakers else ()
        if state.phase == "setting":
            play.interrupt()
