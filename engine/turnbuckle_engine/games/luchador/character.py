"""A character as a file: the sheet, and whatever else outlasts a fight."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from turnbuckle_engine.play import Frozen, Name

from .campaign.records import Career
from .conditions import Risen
from .fighter import Combatant
from .sheet import Sheet, Tally
from .terms import Stat, TemperamentSetting


class Harm(Frozen):
    """What the next bell does not mend."""

    dead: bool = False
    loss: Tally = 0
    injury: Tally = 0
    drained: Mapping[Stat, Tally] = {}
    infection: Annotated[int, Field(ge=-999, le=999)] | None = None
    rises_as: Risen | None = None
    haunted: bool = False
    stolen_heat: Tally = 0


class Character(Frozen):
    name: Name
    sheet: Sheet
    heat: Tally = 0
    essence: Annotated[int, Field(ge=0, le=40)] = 0
    harm: Harm = Harm()
    career: Career = Career()
    temperament: TemperamentSetting = "suited"


def to_character(who: Combatant) -> Character:
    harm = Harm(**{name: getattr(who, name) for name in Harm.model_fields})
    return Character(
        name=who.name,
        sheet=who.sheet,
        heat=who.heat,
        essence=who.essence,
        harm=harm,
        career=who.career,
        temperament=who.temperament,
    )


def from_character(character: Character, side: str) -> Combatant:
    fields = {**vars(character), **vars(character.harm)}
    del fields["harm"], fields["dead"]
    who = Combatant(**fields, side=side, npc=character.sheet.style is None)
    who.loss = min(who.loss, who.vitality)
    who.out = "dead" if character.harm.dead else "debilitated" if who.debilitated else "no"
    who.prone = who.helpless
    return who


def fresh(who: Combatant) -> Combatant:
    unhurt = to_character(who).replace(harm=Harm())
    copy = from_character(unhurt, who.side)
    copy.essence = max(copy.essence, int(copy.has("essence")))
    return copy
