"""The bot's choice of action. Every option is given a worth, in points of vitality."""

from collections.abc import Iterator

from turnbuckle_engine.play import Answer, Option, Prompt, Roll

from ..actions import props, tagging
from ..actions.effort import PHYSICAL
from ..checks import FOCUS
from ..fighter import Combatant
from ..rules import defences
from ..rules.grips import PINFALL
from ..state import LuchadorWorld
from . import attacks, blows, spending, wrestling
from .attacks import Fields
from .chances import field, mean_margin, odds, rungs
from .temperaments import leanings, temperament

AT_ONCE = {"terrify": 99, "douse": 40, "resist": 1, "harden": 3, "close_in": 1.5}
STEADY = {"maul": 6, "kiss": 14, "vertigo": 3, "mend_baton": 1, "wait": 0.1}
DRUGGED = 16
CONSIDERED = 3
"""How many of the nearest targets are weighed."""
BEGS_AT = 2
"""The wound level at which a coward pleads."""


def act(world: LuchadorWorld, me: Combatant, prompt: Prompt, roll: Roll) -> Answer:
    """A little whim keeps it from making the same move every time."""
    whim, tactician = roll(1000), Tactician(world, me)
    plans = [
        (worth * (1 + (whim * (7 + 3 * len(each.id)) + ord(each.id[0])) % 11 / 60), each.id, fields)
        for each in prompt.options
        if each.enabled
        for worth, fields in tactician.plans(each)
    ]
    idle = next(each.id for each in prompt.options if each.enabled)
    _, id, fields = max(plans, key=lambda plan: plan[0], default=(0, idle, {}))
    return Answer(option=id, fields=fields)


class Tactician:
    def __init__(self, world: LuchadorWorld, me: Combatant) -> None:
        self.world, self.me, self.likes = world, me, leanings(me)
        self.foes = world.state.foes(me, world.present)
        self.victim = world.fighters[me.grip.victim] if me.grip else None
        self.holder = world.fighters.get(me.grabbed_by or "")
        self.pins = world.state.rules.pins and not me.has("bite")
        self.undisturbed = 0.7 ** max(0, sum(not foe.helpless for foe in self.foes) - 1)
        """The odds that no other foe breaks a grab up."""

    def plans(self, option: Option) -> Iterator[tuple[float, Fields]]:
        tiring = spending.FATIGUE * (option.id.partition("-")[0] in PHYSICAL)
        for worth, fields in self._plans(option):
            yield worth - tiring - spending.overspending(self.me, option, fields), fields

    def _plans(self, option: Option) -> Iterator[tuple[float, Fields]]:
        targets, spend = field(option, "target"), field(option, "heat")
        if option.id == "continue" and (move := self.me.underway):
            yield from attacks.ways_on(self.me, option, self.world.fighters[move.target], move)
            return
        if targets is None:
            yield self._alone(option, option.rung), {}
            if option.id in ("escape", "shove") and spend and spend.accepts("focus"):
                worth = self._alone(option, (option.rung or 0) + FOCUS)
                yield worth - 2 * spending.heat_price(self.me), {"heat": "focus"}
            return
        for choice in targets.choices[:CONSIDERED]:
            foe = self.world.fighters[choice.value]
            busy = foe.spent or foe.grabbed_by not in (None, self.me.id)
            appeal = (0.3 if busy else 1) * (1 + self.likes.weak_prey * foe.wound_level / 40)
            for worth, fields in self._against(option, foe):
                yield worth * appeal, fields

    def _against(self, option: Option, foe: Combatant) -> Iterator[tuple[float, Fields]]:
        kind, _, index = option.id.partition("-")
        weapon = props.wieldable(self.me)[int(index)] if kind == "armed" else None
        if weapon and weapon == props.own_knife(self.me):
            return
        if weapon and weapon.special == "dart":
            yield self._dart(option, foe), {"target": foe.id}
            return
        params = option.detail.params if option.detail else None
        if not (params and isinstance(base := params.get("low"), int)):
            yield self._manoeuvre(option, foe), {"target": foe.id}
            return
        for worth, fields in attacks.ways(self.me, option, foe, base):
            # A blow gives a pinned foe a reaction, and so one more try.
            yield worth + self._count_so_far() * (1 if foe.helpless else 0.65), fields

    def _dart(self, option: Option, foe: Combatant) -> float:
        rung = None if option.rung is None else rungs(option, {"target": foe.id})[1]
        return DRUGGED * odds(rung) * (not (foe.has("undead") or foe.effect("poisoned")))

    def _manoeuvre(self, option: Option, foe: Combatant) -> float:
        me, kind = self.me, option.id.partition("-")[0]
        rung = None if option.rung is None else rungs(option, {"target": foe.id})[1]
        match kind:
            case "grab" | "cover" if not foe.grabbed_by:
                worth = wrestling.grab(me, foe, rung or 0, self.pins, covers=kind == "cover")
                rises = kind == "cover" and not attacks.stays_down(foe)
                return worth * self.likes.wrestling * self.undisturbed * (0.5 if rises else 1)
            case "intimidate":
                return odds(rung) * (not foe.effect("intimidated"))
            case "terrify" if not odds(rung):
                return -1
            case "gaze" | "power":
                return 14 * odds(rung) * (not (foe.effect("charmed") or foe.effect("enthralled")))
            case "curse" | "swarm":
                return 18 * odds(rung) * (me.essence > 5 and not me.swarm)
        return AT_ONCE.get(kind) or STEADY.get(kind, 0)

    def _alone(self, option: Option, rung: int | None) -> float:
        me, victim, chance = self.me, self.victim, odds(rung)
        match option.id.partition("-")[0]:
            case "stand" if not option.fields:
                return 3 if me.felt_wounds >= defences.RISE_ACTION else 99 if rung is None else 20
            case "escape" | "shove" if self.holder:
                return self._struggle(self.holder, option.id, rung or 0)
            case "pin" | "takedown" if victim and me.grip and self.pins:
                way = wrestling.pin if option.id == "pin" else wrestling.takedown
                return way(me, victim, me.grip.margin) * self.likes.wrestling * self.undisturbed
            case "tag":
                return spending.relief(me, tagging.partner_of(self.world.fighters, option.id))
            case "keep_grip":
                return 0.3 + self._count_so_far()
            case "release" if me.fatigued and me.vitality:
                return 1
            case "shake_off":
                healed = min(mean_margin(rung), (me.loss - me.injury) * chance)
                return (
                    99 if me.spent else healed * (1 + me.wound_level / 4) - spending.heat_price(me)
                )
            case "ignore_pain":
                return 4 * me.felt_wounds * chance - 2 * spending.heat_price(me)
            case "rest":
                return spending.rest(me, sum(map(blows.defeat, self.foes)))
            case "promo" if me.fatigued and me.vitality:
                return mean_margin(rung) * self.likes.risks * 0.7
            case "beg" if temperament(me) == "coward" and me.wound_level >= BEGS_AT:
                return 30 * ("beg" not in me.tries)
            case "restore":
                return 10 * chance * (me.essence > 1 and me.injury > 6)
            case "power":
                return 16 * chance
        return AT_ONCE.get(option.id) or STEADY.get(option.id, 0)

    def _count_so_far(self) -> float:
        grip = self.me.grip
        if not (self.victim and grip and grip.count is not None):
            return 0
        return wrestling.pin(self.me, self.victim, grip.margin, grip.count)

    def _struggle(self, holder: Combatant, how: str, rung: int) -> float:
        """An escape that falls short still loosens the grab, which is no help at the last count."""
        me, grip = self.me, holder.grip
        if grip is None:
            return 0
        last = grip.count is not None and grip.count + 1 >= PINFALL
        loosens = (odds(rung + grip.margin) - odds(rung)) * (how == "escape" and not last)
        danger = 3 * blows.defeat(me)
        if grip.count is None:
            danger = 1.5 * wrestling.follow_up(holder, me, grip.margin, self.pins)
        return 1 + danger * (odds(rung) + 0.35 * loosens)
