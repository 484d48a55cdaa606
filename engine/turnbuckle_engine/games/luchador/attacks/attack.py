"""One attack in the book's order (6.1.5, 6.2). When to ask about a die is left to `asking`."""

from dataclasses import replace

from .. import heat
from ..asking import boosts
from ..asking.second_chances import make_check, make_check_before_opposition, reconsider_net
from ..checks import FAILED, Check, Result, opposed
from ..conditions import Effect
from ..rules import defences, grips, initiative, moves, stun
from ..rules.damage import hurt
from ..rules.in_progress import Exchange
from ..state import Fight
from . import hits, misses, reactions, risk, special_hits


def resolve(play: Fight, exchange: Exchange) -> Result | None:
    """The attack's net result, or None where the grab that it needs is broken first."""
    attacker, target, move = exchange.attacker, exchange.target, exchange.move

    # 6.1.5: evading, standing and escaping come first, as they change the attack's chance.
    stood = reactions.act_before_the_die(play, exchange)
    if moves.ROWS[move.attack].needs_grab and not grips.grip_on(target, attacker):
        return None

    # 6.2.1: the attack check. A splash on someone who has just stood up misses (6.3.5).
    result, defended = FAILED, exchange.response in ("dodge", "block")
    contested = defended or move.attack == "throw"
    if not (stood and move.pounce):
        check = _attack_check(play, exchange)
        result = make_check_before_opposition(play, check, contested)

    # 6.1.5: a dodge or block opposes it at once. Strength opposes what is left of a throw (5.1.2).
    if result.success and contested:
        against, left = {}, result.margin
        if defended:
            defence = make_check(play, reactions.defence_check(play, exchange, goal=left + 1))
            against[exchange.response], left = defence, left - max(0, defence.margin)
            reactions.pay(play, exchange)
        if move.attack == "throw" and left >= 0 and not target.helpless:
            against["resistance"] = make_check(play, defences.throw_check(exchange, goal=left + 1))
        result = _net(play, exchange, check, result, against)
    attacker.flair = 0

    # 6.2.1: a success connects. A failure misses, and a disaster may catch someone else.
    if result.success and move.attack == "grab":
        hits.grab(play, exchange, result)
    elif result.success:
        _land(play, exchange, result)
    elif bystander := misses.miss(play, exchange, result):
        with play.involving(bystander), play.scope("mishap"):
            _land(play, Exchange(attacker, bystander, move), Result(margin=-result.margin))

    # 6.3.3: an escape answers a grab that has just landed. Counterattacks wait for the activation.
    reactions.struggle(play, exchange)
    reactions.pay(play, exchange, rolled=False)
    risk.interrupt(play, target)
    return result


def _land(play: Fight, exchange: Exchange, result: Result) -> None:
    target, move = exchange.target, exchange.move

    # 6.2.1: the margin adds to the base damage. Bracing takes some of it off (6.3.4).
    braced = reactions.brace(play, exchange)
    blow = replace(hits.blow_of(play, exchange, result.margin), braced=braced)
    hits.announce(play, exchange)
    if special_hits.replaces_damage(play, exchange):
        return

    # 6.2.2, 6.2.3: vitality, injury and knockdown.
    hits.move_bodies(play, exchange)
    wound = hurt(play, target, blow)

    # 6.2.4: stunning, unless the target sells none of it (9.2.6).
    if not hits.no_sell(play, exchange, wound):
        if move.attack == "throw":
            initiative.throw_off(play, target, result.margin)
        exceptional = result.exceptional and moves.ROWS[move.attack].stuns
        blow, shocking = special_hits.shock(play, exchange, blow)
        stun.threaten(play, target, blow, wound, exceptional or shocking)

    # 5.2.2: a hold that injures may force a submission.
    if move.attack == "hold" and wound.injury:
        hits.submission(play, exchange, wound)
    special_hits.after_hit(play, exchange, result, wound)


def _attack_check(play: Fight, exchange: Exchange) -> Check:
    """With its difficulty (6.1.3), and as much of the declared heat as there still is (9.2)."""
    attacker, target, move = exchange.attacker, exchange.target, exchange.move
    holder = play.fighters.get(attacker.grabbed_by or "")
    check = moves.attack_check(attacker, move, holder)
    check.difficulty = {**moves.target_difficulty(attacker, target, move), **check.difficulty}
    check.against = holder if holder and holder.secret else target
    check.excels &= move.attack == "grab" or stun.stunnable(target)
    check.perilous = bool(move.risk or exchange.response == "counter" or play.state.rules.mishaps)
    if exchange.counter:
        check.pace, check.excels = "hasty", check.excels and move.attack != "grab"
        if exchange.counter.opening:
            lost = moves.agility_parts(target, attacker)
            check.difficulty = {**check.difficulty, **dict.fromkeys(lost, 0)}
    wanted = "punctuate" in exchange.spend and move.attack != "grab"
    exchange.punctuated = wanted and heat.affords(play.state, attacker, "punctuate")
    if exchange.punctuated:
        heat.burn(play, attacker, "punctuate")
    check.boost, exchange.spend = boosts.chosen(play.state, attacker, exchange.spend), "none"
    return check


def _net(
    play: Fight, exchange: Exchange, check: Check, result: Result, against: dict[str, Result]
) -> Result:
    """What opposition leaves (2.7.4). A throw resisted into a disaster exposes its maker."""
    attacker, target, resisted = exchange.attacker, exchange.target, "resistance" in against
    net = opposed(play, result, **against)
    if net is not result:
        kind = "luchador.blunted" if net.success else "luchador.stopped"
        play.tell(kind, target=attacker, who=target, how=next(reversed(against)), section="2.7.4")
    net = reconsider_net(play, replace(check, perilous=check.perilous or resisted), net)
    if resisted and net.disastrous:
        attacker.add_effect(Effect(kind="exposed", by=target.id))
        play.tell("luchador.exposed", who=attacker, target=target, section="5.1.2")
    return net
