"""Asking the target of an attack which of their reactions they take (6.1.4, 6.3, 9.2.6)."""

from collections.abc import Iterator

from turnbuckle_engine.play import Answer, Choice, Option, label

from .. import heat
from ..asking import boosts
from ..buttons import FATIGUE, button, one_of, plain, titled, toggle, word
from ..checks import Check, chance
from ..conditions import Defence, Move
from ..fighter import Combatant
from ..rules import defences, moves
from ..rules.in_progress import Exchange
from ..rules.overspending import with_caveats
from ..state import Fight
from ..terms import Attack
from . import same_reaction

DEFENCES: tuple[Defence, ...] = ("dodge", "block", "brace")
LAST_COUNTER, LAST_DEFENCE = 1, 3
"""The worst wound levels that allow each (4.3.5)."""
TIRING = {FATIGUE: 1}
LISTED_LAST = ("brace", "evade")


def can_react(play: Fight, who: Combatant) -> bool:
    allowed = play.state.rules.reactions
    if allowed == "never" or who.helpless or who.felt_wounds > LAST_DEFENCE:
        return False
    if allowed == "one_on_one" and sum(each.fighting for each in play.present) > 2:
        return False
    unready = ("off_guard", "flat_footed", "charmed", "enthralled")
    return not (defences.lumbering(play.state, who) or any(e.kind in unready for e in who.effects))


def ask(play: Fight, exchange: Exchange, move: Move, step: str) -> Answer:
    """The exchange is the step that the target faces now, and `move` is the whole of it."""
    attacker, who = exchange.attacker, exchange.target
    what = label("luchador.move.takedown") if step == "takedown" else moves.title(attacker, move)
    code = "luchador.ask.react_risk" if move.risk else "luchador.ask.react"
    topic = label(code, who=attacker, target=who, move=what, risk=move.risk)
    given = play.ask("react", who, topic, _options(play, exchange, step))
    answer = same_reaction.reaction_in(who, given)
    if answer.option == "focused":
        return Answer(option=answer.text("defence"), fields={"heat": answer.text("heat")})
    return answer


def _options(play: Fight, exchange: Exchange, step: str) -> Iterator[Option]:
    who, offered = exchange.target, [*_reactions(play, exchange, step), plain("take")]
    if repeated := same_reaction.repeat(who, offered):
        yield repeated
        return
    yield from (with_caveats(who, each) for each in offered if each.id not in LISTED_LAST)
    yield from same_reaction.offer(play, who, offered)
    yield from (with_caveats(who, each) for each in offered if each.id in LISTED_LAST)
    yield from (with_caveats(who, each) for each in _focused(play, exchange, offered))


def _focused(play: Fight, exchange: Exchange, offered: list[Option]) -> Iterator[Option]:
    """Burning heat on a defence is an option of its own, so that a plain one stays a single tap."""
    most = heat.burnable(play.state, exchange.target)
    unfit = ["counter"] + ["no_sell"] * (most < heat.BURNS["no_sell"] + heat.BURNS["focus"])
    rolled = [each for each in offered if each.id not in unfit and each.rung is not None]
    spends = boosts.field(most)
    if spends and rolled:
        first = rolled[0].rung or 0
        ways = (
            Choice(value=each.id, label=each.label, rung=(each.rung or 0) - first, cost=each.cost)
            for each in rolled
        )
        option = button("focused", one_of("defence", ways), one_of("heat", spends.choices[1:]))
        yield option.replace(rung=first, against=exchange.attacker.id)


def _reactions(play: Fight, exchange: Exchange, step: str) -> Iterator[Option]:
    who, attacker, move = exchange.target, exchange.attacker, exchange.move
    if can_react(play, who):
        exert = toggle("exert", fatigue=1)
        if not who.grabbed_by:
            yield from _defences(play, exchange)
        if who.grabbed_by == attacker.id or move.attack == "grab" or move.natural == "bite":
            escape = defences.escape_check(who, attacker, "hasty", move)
            if not escape.hopeless:
                yield button("escape", check=escape, cost=TIRING)
            shove = defences.shove_check(who, attacker, "hasty")
            yield button("shove", exert, check=shove if attacker.grip else None, cost=TIRING)
        if who.felt_wounds <= LAST_COUNTER and (ways := list(_counters(play, exchange))):
            yield _counter_option(ways, attacker, heat.burnable(play.state, who))
        if step not in ("grab", "takedown") and heat.affords(play.state, who, "no_sell"):
            yield button("no_sell", check=no_sell_check(exchange), cost=heat.price("no_sell"))


def _defences(play: Fight, exchange: Exchange) -> Iterator[Option]:
    who = exchange.target
    letting_go = word("detail.lets_go") if who.grip else None
    for defence in DEFENCES:
        check = defences.defence_check(exchange, defence, "hasty")
        if defences.suits(defence, exchange.move) and not check.hopeless:
            bracing = defence == "brace"
            exert = toggle("exert", fatigue=1) if bracing else None
            cost = {FATIGUE: 2} if bracing else TIRING
            yield button(defence, exert, check=check, cost=cost, detail=letting_go)
    evade = defences.evade_check(play, who, "hasty")
    yield button("evade", check=evade, cost=TIRING, detail=letting_go)
    if who.prone and who.felt_wounds < defences.RISE_ACTION:
        detail = letting_go or word("detail.stand_reaction")
        yield button("stand", check=defences.rise_check(who, "hasty"), cost=TIRING, detail=detail)


def _counters(play: Fight, exchange: Exchange) -> Iterator[Choice]:
    who, attacker = exchange.target, exchange.attacker
    if attacker.effect("begging") or who.effect("repelled", attacker):
        return
    attacks: list[Attack] = ["strike"]
    if not who.grappling:
        attacks += ["throw", "grab"]
        attacks += ["armed"] if moves.melee_weapon(who) else []
        attacks += ["tackle"] if exchange.move.risk else []
    holder = play.fighters.get(who.grabbed_by or "")
    for attack in attacks:
        if attack in who.sheet.skills and not moves.ranged(exchange.move):
            move = moves.basic(who, attack, attacker.id)
            rung = chance(moves.attack_check(who, move, holder)) - 1
            rung -= sum(moves.target_difficulty(who, attacker, move).values())
            yield titled(attack, moves.title(who, move), rung)
    for index, power in enumerate(who.sheet.powers):
        if power.counter:
            rung = chance(Check(who, "power", power.rating, "14.1", pace="hasty"))
            way = titled(f"power-{index}", power.name, rung - attacker.level(power.resisted_by))
            yield way.replace(cost={FATIGUE: power.cost} if power.cost else None)


def _counter_option(ways: list[Choice], attacker: Combatant, burnable: int) -> Option:
    """The choices' odds differ by the attacker's numbers only where a power is among them."""
    first = ways[0].rung
    relative = (way.replace(rung=way.rung - first) for way in ways)
    option = button("counter", one_of("with", relative), boosts.field(burnable, True), cost=TIRING)
    return option.replace(rung=first, against=attacker.id)


def no_sell_check(exchange: Exchange) -> Check:
    attacker, move = exchange.attacker, exchange.move
    difficulty = {"force": moves.muscle(attacker, move) + move.risk + exchange.borrowed}
    return Check(exchange.target, "no_sell", "determination", "9.2.6", difficulty, "free", attacker)
