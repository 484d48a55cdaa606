"""The bot's choice of action. Every option is given a worth, in points of vitality."""

from collections.abc import Iterator

from turnbuckle_engine.play import Answer, Field, Option, Prompt, Roll, World
from turnbuckle_engine.play.prompts import Value

from ..fighter import Combatant
from ..rules import defences, moves
from ..rules.fatigue import OVERSPENT
from ..state import Match
from .reactions import odds

AT_ONCE = {"continue": 50, "terrify": 40, "douse": 30, "resist": 1, "harden": 3, "close_in": 1.5}
STEADY = {"maul": 4, "kiss": 7, "vertigo": 2, "mend_baton": 1, "keep_grip": 0.3, "wait": 0.1}
UNSPLASHED = ("throw", "slam")
CONSIDERED = 3
"""How many of the nearest targets are weighed."""
Plan = tuple[float, str, dict[str, Value]]


def act(world: World[Combatant, Match], me: Combatant, prompt: Prompt, roll: Roll) -> Answer:
    """A little whim keeps it from making the same move every time."""
    whim = roll(1000)
    plans = [
        (worth * (1 + (whim * (7 + 3 * len(id)) + ord(id[0])) % 11 / 20), id, fields)
        for option in prompt.options
        if option.enabled
        for worth, id, fields in _plans(world, me, option)
    ]
    _, id, fields = max(plans, key=lambda plan: plan[0])
    return Answer(option=id, fields=fields)


def _field(option: Option, id: str) -> Field | None:
    return next((each for each in option.fields if each.id == id), None)


def _plans(world: World[Combatant, Match], me: Combatant, option: Option) -> Iterator[Plan]:
    targets = _field(option, "target")
    if targets is None:
        yield _worth_alone(world, me, option), option.id, _heat(me, option, 0)
        return
    risk = _default_risk(option)
    for choice in targets.choices[:CONSIDERED]:
        foe = world.fighters[choice.value]
        rung = None if option.rung is None else option.rung + choice.rung - risk
        worth = _worth_against(me, option, foe, rung) * (1 + foe.wound_level / 10)
        fields = _heat(me, option, rung or 0) | {"target": foe.id}
        if option.id == "pounce" and not _stays_down(foe):
            worth = 0
        if _stays_down(foe) and _field(option, "pounce") and option.id not in UNSPLASHED:
            fields["pounce"] = True
        busy = foe.spent or foe.grabbed_by not in (None, me.id)
        yield worth * (0.3 if busy else 1), option.id, fields


def _stays_down(foe: Combatant) -> bool:
    """A splash on someone who stands up in reaction is a certain crash."""
    held = foe.helpless or foe.grabbed_by is not None
    return foe.prone and (held or foe.felt_wounds >= defences.RISE_ACTION)


def _default_risk(option: Option) -> int:
    run, perch = _field(option, "run"), _field(option, "perch")
    return (int(run.default) if run else 0) - (perch.choices[0].rung if perch else 0)


def _heat(me: Combatant, option: Option, rung: int) -> dict[str, Value]:
    """Keep a point back for emergencies, and put the rest behind real blows."""
    field = _field(option, "heat") if me.heat >= 2 else None
    if field and option.id in ("escape", "shove") and me.prone:
        return {"heat": "focus"}
    if field is None or me.heat < 4 or not (option.detail and option.detail.params):
        return {}
    wanted = ("impossible", "punctuate") if me.heat > 5 and rung < 12 else ("punctuate",)
    return next(({"heat": use} for use in wanted if field.accepts(use)), {})


def _worth_alone(world: World[Combatant, Match], me: Combatant, option: Option) -> float:
    chance = odds(option.rung)
    victim = world.fighters[me.grip.victim] if me.grip else None
    holder = world.fighters.get(me.grabbed_by or "")
    pinned = holder is not None and holder.grip is not None and holder.grip.count is not None
    match option.id.partition("-")[0]:
        case "stand" if not option.fields:
            return 20 if me.felt_wounds < 3 else 3
        case "escape":
            return (30 if pinned else 7) * (chance + 0.15)
        case "shove":
            return (30 if pinned else 7) * chance
        case "pin":
            return _pin_worth(victim) if victim else 0
        case "takedown":
            return _pin_worth(victim) * chance / 2 if victim else 0
        case "shake_off":
            return 99 if me.spent else min(me.loss - me.injury, 7) * chance * me.wound_level / 2
        case "ignore_pain":
            return 2.5 * me.felt_wounds * chance
        case "rest" if me.fatigued and 0 < me.vitality - me.loss <= OVERSPENT:
            # Any effort would take the last of its vitality.
            return 25
        case "rest":
            return 2.5 if me.fatigued and me.vitality else 0.2
        case "promo":
            return 4 * chance * me.fatigued
        case "restore":
            return 5 * chance * (me.essence > 1 and me.injury > 6)
        case "power":
            return 8 * chance
    return {**AT_ONCE, **STEADY}.get(option.id, 0)


def _pin_worth(foe: Combatant) -> float:
    """The weaker they are, the less likely they are to kick out."""
    weakness = foe.wound_level + 2 * bool(foe.stun) + ("grab" not in foe.sheet.skills)
    return 1.6 * weakness**2


def _worth_against(me: Combatant, option: Option, foe: Combatant, rung: int | None) -> float:
    kind, params = option.id.partition("-")[0], option.detail.params if option.detail else None
    if params and isinstance(base := params.get("low"), int):
        return _blow_worth(me, option, foe, base, rung or 0)
    wrestler = max(me.expertise("hold"), me.expertise("slam"), me.expertise("drop"))
    wrestles = any(skill in me.sheet.skills for skill in ("hold", "slam", "drop"))
    match kind:
        case "grab" | "cover" if foe.grabbed_by:
            return 0
        case "grab":
            return odds(rung) * (4 + wrestler + me.expertise("grab") / 2) * wrestles
        case "cover":
            return odds(rung) * _pin_worth(foe)
        case "intimidate":
            return odds(rung) * (not foe.effect("intimidated"))
        case "gaze" | "power":
            return 7 * odds(rung) * (not (foe.effect("charmed") or foe.effect("enthralled")))
        case "curse" | "swarm":
            return 9 * odds(rung) * (me.essence > 5 and not me.swarm)
    return {**AT_ONCE, **STEADY}.get(kind, 0)


def _blow_worth(me: Combatant, option: Option, foe: Combatant, base: int, rung: int) -> float:
    """Expected harm, less what a crash would cost, and less again for turns spent setting up."""
    chance, soak = odds(rung), foe.level("conditioning")
    kind, _, index = option.id.partition("-")
    signature = me.sheet.signatures[int(index)] if kind == "signature" else None
    kind = signature.attack if signature else kind
    halved = kind in ("throw", "hold")
    loss = max(0.0, base + min(base, max(rung, 0) / (4 if halved else 2)) - soak)
    extras = {"throw": 2.5 * (not foe.prone), "hold": 5, "slam": 4}.get(kind, 0)
    worth = chance * (loss + extras)
    if signature:
        # The crowd tires of it.
        worth *= 1.3 / (1 + me.tries.get(option.id, 0) / 2)
    if kind in ("tackle", "dive", "pounce", "bulldog"):
        crash = max(0, base + moves.RISK_DAMAGE - me.level("conditioning"))
        worth += chance * 1.5 * me.uses_heat - (1 - chance) * crash / 2
    if _field(option, "chain") and not foe.helpless:
        nimble = me.sheet.style == "aerialist" or kind == "slam"
        worth *= (0.8 if nimble else 0.55) * (0.95 if _field(option, "perch") else 1)
    return max(worth, 0.4)
