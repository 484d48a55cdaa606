"""What viewers may know."""

from collections.abc import Mapping

from turnbuckle_engine.play import Label, Record, Sight

from .characters.known_moves import move_name
from .conflict import combos, initiative, signature
from .conflict.chart import CRITICAL_ODDS
from .opposition.challenge import left_over, units
from .opposition.mobs import power_bonus
from .state import Act, Fact, Phase, Proposal, SlayerState, SlayerWorld, heroes
from .warrior import Declared, Fate, Warrior, Weakness


class Numbers(Record):
    power: int
    quickness: int
    chi: int
    star_power: int
    die: int
    track: int
    blows: tuple[int, ...]
    energy: int


class WarriorView(Record):
    look: int
    billing: str
    """hero, named, minion or mook."""
    members: int
    """Of the mob that it is, or leads."""
    fate: Fate
    numbers: Numbers | None
    bruises: int
    void: int
    insight: int
    traits: tuple[str, ...]
    signature: str
    invoked: bool
    humbled: bool
    weaknesses: tuple[Weakness, ...]
    due: int | None
    trigger: str | None
    declared: Declared | None
    held_by: tuple[str, ...]
    stance: Label | None
    chain: tuple[Label, ...]
    chain_finished: bool
    marks: tuple[str, ...]


class SlayerStateView(Record):
    story: int
    scene: int
    act: Act
    phase: Phase
    setter: str | None
    speakers: tuple[str | None, ...]
    place: str
    stakes: str
    facts: tuple[Fact, ...]
    proposals: tuple[Proposal, ...]
    opening: bool
    players: int
    units: int
    left_over: tuple[str, ...]
    mob_power: dict[str, int]
    """What numbers add to the Power of each mob or leader, the Overlord's ready-made included."""
    critical_odds: tuple[int, ...]
    """For each rung of the ladder of odds."""


def show_warrior(me: Warrior, sight: Sight) -> WarriorView:
    sheet, veiled = me.sheet, sight == "veiled"
    return WarriorView(
        look=sheet.look,
        billing=("mook", "minion", "named")[min(sheet.star_power, 2)] if me.npc else "hero",
        members=(me.followers or (me.members if me.is_mob else 0)) * me.standing,
        fate=me.fate,
        numbers=None if veiled else _numbers(me),
        bruises=len(me.blows),
        void=me.void,
        insight=me.insight,
        traits=() if veiled else sheet.traits,
        signature="" if veiled else sheet.signature,
        invoked=me.invoked,
        humbled=me.humbled,
        weaknesses=me.all_weaknesses,
        due=me.due if me.standing else None,
        trigger=me.trigger if me.standing else None,
        declared=me.declared,
        held_by=me.held_by,
        stance=move_name(sheet, me.stance) if me.stance else None,
        chain=tuple(move_name(sheet, id) for id in me.chain),
        chain_finished=combos.finished(me),
        marks=_marks(me),
    )


def _numbers(me: Warrior) -> Numbers:
    return Numbers(
        power=me.attribute("power"),
        quickness=me.quickness,
        chi=me.attribute("chi"),
        star_power=me.sheet.star_power,
        die=initiative.die(me),
        track=me.track,
        blows=me.blows,
        energy=me.energy,
    )


def _marks(me: Warrior) -> tuple[str, ...]:
    marks = {
        "ahead": me.ahead and me.due is not None,
        "behind": me.behind and me.due is not None,
        "signature": signature.boosted(me),
        "immobilised": not me.quickness,
        "prone": me.prone,
        "aiming": me.aiming,
        "disarmed": me.disarmed,
        "slowed": me.slowed,
        "disrupted": any(vars(me.lost).values()),
    }
    return tuple(name for name, on in marks.items() if on and me.standing)


def show_state(world: SlayerWorld, ready_made: Mapping[str, Warrior]) -> SlayerStateView:
    shared = {name: getattr(world.state, name) for name in _SHARED}
    shown = {**ready_made, **world.fighters}
    bonuses = {id: power_bonus(me, world.state.rules) for id, me in shown.items() if me.standing}
    return SlayerStateView(
        **shared,
        critical_odds=CRITICAL_ODDS,
        players=len(heroes(world)),
        units=len(units(world)),
        left_over=tuple(each.id for each in left_over(world)),
        mob_power={id: bonus for id, bonus in bonuses.items() if bonus},
    )


_SHARED = [
    name for name in SlayerStateView.__struct_fields__ if name in SlayerState.__struct_fields__
]
