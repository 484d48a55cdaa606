"""Taking damage, and being knocked down or out by it (6.2.2, 6.2.3)."""

from dataclasses import dataclass

from turnbuckle_engine.play import Prop, Stage

from ..checks import Check, roll_check
from ..conditions import Out, Risen
from ..fighter import Combatant
from ..heat import MOST
from ..state import Fight
from . import grips, positions

ARMOUR = 2
CRASH_RADIUS = 3.5


@dataclass(frozen=True, slots=True)
class Blow:
    damage: int
    cause: str
    """Its words are `luchador.hurt.<cause>`."""
    by: Combatant | None = None
    force: int = 0
    """Strength level and risk: the difficulty of resisting its stun, and its knock-back."""
    sharp: bool = False
    wrenching: bool = False
    """A hold, which injures as a sharp weapon does, but through armour too."""
    knocks: bool = True
    topples: bool = False
    """Half the target's Strength is enough to knock them down."""
    floors: bool = False
    braced: int = 0


@dataclass(frozen=True, slots=True)
class Wound:
    loss: int
    injury: int
    level_before: int
    """A hit's own wound never counts against the checks that it forces."""
    was_prone: bool


def soak_parts(who: Combatant) -> dict[str, int]:
    armour = ARMOUR * who.has("body_armor") + who.sheet.printed.soak
    return {"soak": -who.level("conditioning"), "armour": -armour}


def hurt(play: Fight, who: Combatant, blow: Blow) -> Wound:
    before = who.felt_wounds, who.prone
    parts = {"damage": blow.damage, **soak_parts(who), "braced": -blow.braced}
    loss = max(0, play.number("loss", **parts, spare_soak=max(0, -sum(parts.values()))))
    halved = blow.wrenching or (blow.sharp and not who.has("body_armor"))
    threshold = who.resilience // 2 if halved else who.resilience
    resisted = {"half_resilience" if halved else "resilience": -threshold}
    injury = max(0, play.number("injury", loss=loss, **resisted)) if loss > threshold else 0
    shown = {} if who.secret else {"loss": loss, "injury": injury}
    cause = blow.cause if loss else "soaked" if blow.by else "unhurt"
    if loss and not who.vitality:
        shown["undead"] = True
    play.tell("luchador.hurt", target=who, who=blow.by, cause=cause, **shown, section="6.2.2")
    if blow.floors or blow.knocks:
        _knock_down(play, who, blow)
    wear_down(play, who, loss, injury)
    return Wound(loss, injury, *before)


def wear_down(
    play: Fight, who: Combatant, loss: int = 0, injury: int = 0, drained: int = 0
) -> None:
    """Lose vitality, take injury or be drained of Conditioning, with nothing to soak it."""
    was_spent = who.spent
    if drained:
        who.drained = {**who.drained, "conditioning": who.drained.get("conditioning", 0) + drained}
    who.loss = min(who.vitality, who.loss + loss)
    who.injury = min(MOST, who.injury + injury)
    if loss or injury:
        who.end_effects("charmed", "enthralled")
    if drained and not who.stat("conditioning"):
        put_out(play, who, "dead")
    elif who.debilitated:
        put_out(play, who, "debilitated")
    elif who.spent and not was_spent:
        collapse(play, who)
        play.tell("luchador.collapses", who=who, section="4.3.4")
        refuse_to_die(play, who)


def collapse(play: Fight, who: Combatant) -> None:
    who.prone, who.prepared = True, None
    who.end_effects("painless", "evading", "begging", "possum")
    grips.release(play, who)


def put_out(play: Fight, who: Combatant, how: Out, by: Combatant | None = None) -> None:
    if who.out != "no" and how != "dead":
        return
    collapse(play, who)
    grips.untangle(play, who)
    who.out, who.stun, who.underway = how, None, None
    inert = how == "debilitated" and who.has("undead")
    play.tell("luchador.out", who=who, by=by, how="inert" if inert else how, section="6.2.2")
    end_influence(play, who)


def end_influence(play: Fight, source: Combatant) -> None:
    """A charm, a swarm or any other hold on others ends when its source falls or leaves (15)."""
    source.swarm = None
    for who in play.fighters.values():
        if any(each.by == source.id for each in who.effects):
            charmed = who.effect("charmed", source) or who.effect("enthralled", source)
            who.effects = tuple(each for each in who.effects if each.by != source.id)
            if charmed and who.fighting and who.present:
                play.tell("luchador.relieved", who=who, what="charmed", section="15")


def drain(play: Fight, who: Combatant, points: int, rises_as: Risen) -> None:
    """Conditioning is stolen. With none left, the victim dies (15)."""
    play.tell("luchador.drained", who=who, section="15")
    wear_down(play, who, drained=min(points, who.stat("conditioning")))
    if who.dead:
        let_rise(play, who, rises_as)


def let_rise(play: Fight, who: Combatant, rises_as: Risen) -> None:
    """Whether and when it does is the GM's call."""
    if not who.has("undead"):
        who.rises_as = rises_as
        play.whisper((), "luchador.afflicted", who=who, what="restless", section="15")


def undying(who: Combatant) -> bool:
    return who.has("not_dead_yet") and who.stat("determination") > 0


def refuse_to_die(play: Fight, who: Combatant) -> None:
    """Not Dead Yet (15): each try at zero vitality costs a point of Determination."""
    if who.spent and undying(who):
        result = roll_check(play, Check(who, "not_dead_yet", "determination", "15", pace="free"))
        who.drained = {**who.drained, "determination": who.drained.get("determination", 0) + 1}
        if who.recover(result.margin):
            play.tell("luchador.rises_again", who=who, section="15")


def floor(who: Combatant) -> None:
    """A grab outlasts it (6.3.3), though whoever was lifted comes down."""
    who.prone = True
    grips.adjust(who, lifted=False)


def _knock_down(play: Fight, who: Combatant, blow: Blow) -> None:
    strength = (who.stat("strength") + blow.braced) // (2 if blow.topples else 1)
    bowled = blow.knocks and blow.damage >= strength
    if not (bowled or blow.floors):
        return
    feet = min(blow.damage - strength, blow.force) if bowled and not who.grappling else 0
    if not who.prone:
        shown = 0 if who.secret or (blow.by and blow.by.secret) else feet
        play.tell("luchador.floored", who=who, feet=shown, section="6.2.3")
    floor(who)
    _send_flying(play, who, blow.by, feet)
    _wreck_furniture(play, who)


def _send_flying(play: Fight, who: Combatant, by: Combatant | None, feet: int) -> None:
    """Nobody lies on top of a turnbuckle. A leaper's fall comes with losing the move."""
    before = play.observe("ledge", lambda stage: positions.height(stage, who))
    if by and feet:
        play.restage("knock-back", lambda stage: stage.pushed(who, by, feet))
    if who.underway and who.underway.airborne:
        return
    if before > 0 and play.observe("teetering", lambda stage: positions.precarious(stage, who)):
        positions.come_down(play, who)
    drop = before - play.observe("landing", lambda stage: positions.height(stage, who))
    if drop >= positions.STOREY:
        fall(play, who, drop)


def fall(play: Fight, who: Combatant, feet: float) -> None:
    """The book gives falls no rule, so they hurt as much as recoil does (6.4.4)."""
    floor(who)
    if levels := positions.risk_levels(feet):
        with play.scope("fall"):
            hurt(play, who, Blow(play.number("damage", height=3 * levels), "fall", knocks=False))
    else:
        play.tell("luchador.floored", who=who, feet=0, section="7.4")


def _wreck_furniture(play: Fight, who: Combatant) -> None:
    def under(stage: Stage) -> list[Prop]:
        return [each for each in stage.props_within(who, CRASH_RADIUS) if each.breakable][:1]

    if play.observe("furniture", lambda stage: bool(under(stage))):
        play.restage("wreck", lambda stage: (p for e in under(stage) for p in stage.smashed(e)))
        play.tell("luchador.wrecks", who=who, section="6.1.1")
