"""Narration: the board of established facts, and the points that the Overlord hands out."""

from typing import Annotated, Any, Literal

from pydantic import Field

from turnbuckle_engine.play import Actor, Command, Id, Line, Refusal

from ..state import Fact, Kind, SlayerPlay, heroes
from ..warrior import Warrior

BOARD_LIMIT = 200
"""Past this the oldest fact leaves the board, and stays in the feed."""

Gift = Annotated[int, Field(ge=-99, le=99)]
VOID = {"complication": 1, "simplification": -1, "colour": 0}


def establish(play: SlayerPlay, who: Warrior | None, kind: Kind, text: str, **terms: Any) -> None:
    """Void moves now. The Overlord bypasses it."""
    state, by = play.state, who.name if who else None
    id = play.new_id("fact")
    fact = Fact(id=id, scene=state.scene, kind=kind, text=text, by=by, **terms)
    state.facts = (*state.facts, fact)[-BOARD_LIMIT:]
    if who:
        who.gain(void=VOID[kind])
        play.tell(f"slayer.{kind}", who=who, text=text, section="Narration")
    else:
        play.tell("slayer.decrees", text=text, section="Narration")
    if fact.but or fact.catch:
        play.tell("slayer.but" if fact.but else "slayer.catch", text=fact.but, section="Narration")


class Narration(Command):
    text: Line = ""
    aloud: bool = False
    """It was said aloud, and so needs no text."""

    def told(self) -> str:
        if not (self.text or self.aloud):
            raise Refusal("slayer.no_words")
        return self.text


class Decree(Narration):
    kind: Literal["decree"]
    sort: Kind = "colour"

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        establish(play, None, self.sort, self.told())


class StrikeFact(Command):
    kind: Literal["strike_fact"]
    fact: Id

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        kept = tuple(each for each in play.state.facts if each.id != self.fact)
        if len(kept) == len(play.state.facts):
            raise Refusal("slayer.unknown_fact")
        play.state.facts = kept


class Award(Command):
    """To one hero or, without one, to all."""

    kind: Literal["award"]
    fighter: Id | None = None
    void: Gift = 0
    insight: Gift = 0

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        for me in [play.world.fighter(self.fighter)] if self.fighter else heroes(play.world):
            me.gain(self.void, self.insight)
            for what, points in (("void", self.void), ("insight", self.insight)):
                if points:
                    kind = f"slayer.{what}_{'given' if points > 0 else 'taken'}"
                    play.tell(kind, who=me, points=abs(points), section="Arbitration")
