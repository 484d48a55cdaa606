"""A luchador's look, false masks and unmasking (3.4, 8.1, 8.2)."""

from typing import Literal

from turnbuckle_engine.play import Actor, Command, Id, Line, Name, Refusal

from ..fighter import Combatant
from ..sheet import Alias, Mask
from ..state import Fight
from .called_checks.rolling import proceed
from .called_checks.tasks import UNMASKING
from .fame import change_masks, end_alias
from .records import Call, Part
from .roster import luchador, require_free_name, require_peace


def lose_mask(play: Fight, who: Combatant) -> None:
    """The margin of a hasty Presence check is all the fame that is left (8.2).

    A player with a re-roll is offered it as side business, so this never pauses.
    """
    if _being_unmasked(play, who):
        return
    difficulty = {"renown": who.fame_level}
    part = Part(fighter=who.id, ability="presence", pace="hasty", difficulty=difficulty)
    proceed(play, Call(id=play.new_id("unmasking"), task=UNMASKING, parts=(part,)))


def _being_unmasked(play: Fight, who: Combatant) -> bool:
    calls = play.state.campaign.calls
    return any(call.task == UNMASKING and call.parts[0].fighter == who.id for call in calls)


class Unmask(Command):
    """For a mask that is lost in the story, not in a match."""

    kind: Literal["unmask"]
    fighter: Id

    def run(self, play: Fight, actor: Actor) -> None:
        who = luchador(play.world, actor, self.fighter)
        if not who.masked:
            raise Refusal("luchador_already_unmasked", name=who.name)
        lose_mask(play, who)


class RestoreMask(Command):
    """The mask comes back. The fame does not."""

    kind: Literal["restore_mask"]
    fighter: Id

    def run(self, play: Fight, actor: Actor) -> None:
        who = luchador(play.world, actor, self.fighter)
        who.sheet = who.sheet.replace(unmasked=False)
        play.tell("luchador.career.mask_restored", who=who, section="8.2")


class Restyle(Command):
    """Another design for the same persona, so fame is untouched (8.1)."""

    gm_only = False
    kind: Literal["restyle"]
    fighter: Id
    name: Name
    mask: Mask
    quote: Line = ""

    def run(self, play: Fight, actor: Actor) -> None:
        who = luchador(play.world, actor, self.fighter)
        if self.name != who.name:
            require_free_name(play.world, self.name, who)
        was, who.name = who.name, self.name
        who.sheet = who.sheet.replace(mask=self.mask, quote=self.quote)
        kind = "luchador.career.restyled" if was == who.name else "luchador.career.renamed"
        if who.disguise:
            play.whisper((who,), kind, who=_as_themselves(who), was=was, section="3.4")
        else:
            play.tell(kind, who=who, was=was, section="3.4")


class TakeAlias(Command):
    """Make a second identity, and put it on."""

    gm_only = False
    kind: Literal["take_alias"]
    fighter: Id
    name: Name
    mask: Mask
    lasting: bool = False

    def run(self, play: Fight, actor: Actor) -> None:
        who = luchador(play.world, actor, self.fighter)
        if who.sheet.alias:
            raise Refusal("luchador_has_alias", name=who.sheet.alias.name)
        require_free_name(play.world, self.name)
        alias = Alias(name=self.name, mask=self.mask, lasting=self.lasting)
        who.sheet, who.career = who.sheet.replace(alias=alias), who.career.replace(other_heat=0)
        _change(play, who)


class WearAlias(Command):
    gm_only = False
    kind: Literal["wear_alias"]
    fighter: Id
    worn: bool

    def run(self, play: Fight, actor: Actor) -> None:
        who = luchador(play.world, actor, self.fighter)
        if _alias(who).worn != self.worn:
            _change(play, who)


class RevealAlias(Command):
    """Own up in public, even in mid-fight. The second identity ends, with any fame of its own."""

    gm_only = False
    kind: Literal["reveal_alias"]
    fighter: Id

    def run(self, play: Fight, actor: Actor) -> None:
        who = luchador(play.world, actor, self.fighter)
        _require_no_unmasking(play, who)
        alias = _alias(who)
        end_alias(who)
        play.tell("luchador.career.alias_revealed", who=who, alias=alias.name, section="8.1")


def _alias(who: Combatant) -> Alias:
    if who.sheet.alias is None:
        raise Refusal("luchador_no_alias", name=who.name)
    return who.sheet.alias


def _require_no_unmasking(play: Fight, who: Combatant) -> None:
    """Or a change of masks could put another identity's fame at stake."""
    if _being_unmasked(play, who):
        raise Refusal("luchador_being_unmasked", name=who.name)


def _as_themselves(who: Combatant) -> Combatant:
    return who.replace(sheet=who.sheet.replace(alias=None))


def _change(play: Fight, who: Combatant) -> None:
    """Nobody else is told, since the line names both identities."""
    require_peace(play.state)
    _require_no_unmasking(play, who)
    change_masks(who)
    kind = "luchador.career.alias_on" if who.disguise else "luchador.career.alias_off"
    play.whisper((who,), kind, who=_as_themselves(who), alias=_alias(who).name, section="8.1")
