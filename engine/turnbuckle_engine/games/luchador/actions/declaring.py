"""From the answer that declares an attack to the move that it stands for."""

from turnbuckle_engine.play import Answer, Refusal, Stage

from ..conditions import Move, MoveStep
from ..fighter import Combatant
from ..rules import positions
from ..rules.in_progress import Activation, Exchange
from .situation import open_to

BURST_SPREAD = 15
"""Feet from its first target within which a burst can catch others."""


def declared(active: Activation, answer: Answer, move: Move, dive: bool = False) -> Exchange:
    play, me, target = active.play, active.me, active.target(answer)
    speed = answer.number("run")
    if speed:
        room = play.observe("room", lambda stage: positions.run_room(play.state, stage, me, target))
        speed = min(speed, room)
    pounce = move.pounce or answer.flag("pounce")
    if move.attack == "tackle" and not (speed or dive or me.granted or (pounce and target.prone)):
        raise Refusal("luchador_tackle_needs_risk")
    flourishes = [step for step in move.steps if step in ("athletic", "posing")]
    steps: list[MoveStep] = ["climb"] if "perch" in (answer.fields or {}) else []
    steps += flourishes
    steps += ["run"] if speed else []
    steps += ["leap"] if dive else []
    steps += move.steps[len(flourishes) :]
    steps += ["fall"] if answer.flag("fall") else []
    chosen = {
        "target": target.id,
        "steps": tuple(steps),
        "speed": speed,
        "pounce": pounce,
        "perch": answer.text("perch"),
        "shots": answer.number("shots") or answer.number("claws") or 1,
        "band": _range_band(active, answer, move),
    }
    exchange = Exchange(me, target, move.replace(**chosen), answer.text("heat"))
    exchange.exert = answer.flag("exert")
    exchange.chain = (answer.fields or {}).get("chain") is not False
    exchange.others = _bystanders(active, exchange, answer.number("spread"))
    return exchange


def _bystanders(active: Activation, exchange: Exchange, spread: int) -> tuple[Combatant, ...]:
    """A burst is spread over the foes nearest to its target (6.6.4)."""
    if (spread := min(spread, exchange.move.shots)) < 2:
        return ()
    play, me, target = active.play, active.me, exchange.target

    def nearest(stage: Stage) -> str:
        foes = (f for f in play.state.foes(me, play.present) if f is not target and open_to(me, f))
        gaps = [
            (positions.gap(stage, target, f), f.rank, f.id)
            for f in foes
            if not stage.walled_off(me, f)
        ]
        return " ".join(id for feet, _, id in sorted(gaps) if feet <= BURST_SPREAD)

    chosen = play.observe("spread", nearest).split()[: spread - 1]
    return tuple(play.fighters[id] for id in chosen if id in play.fighters)


def _range_band(active: Activation, answer: Answer, move: Move) -> int:
    weapon, target = move.weapon, active.target(answer)
    if weapon is None or not weapon.ranged or answer.text("band"):
        return answer.number("band")
    feet = active.play.observe("range", lambda stage: positions.gap(stage, active.me, target))
    return positions.range_band(active.play.state, active.me, weapon, feet) or 0
