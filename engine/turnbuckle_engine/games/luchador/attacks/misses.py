"""What a failed attack does (6.2.1)."""

from collections.abc import Iterator

from turnbuckle_engine.play import Option, label

from ..buttons import among, button, plain
from ..checks import Result
from ..fighter import Combatant
from ..rules import grips, moves, positions
from ..rules.in_progress import Exchange
from ..state import Fight


def miss(play: Fight, exchange: Exchange, result: Result) -> Combatant | None:
    """Say whom it catches instead, if it is a disaster and the GM would have it so."""
    attacker, target, move = exchange.attacker, exchange.target, exchange.move
    play.tell("luchador.misses", who=attacker, target=target, attack=move.attack, section="6.2.1")
    if move.attack in ("grab", "drop"):
        grips.release(play, attacker)
    elif move.attack in ("hold", "slam"):
        grips.adjust(attacker, held=0, lifted=False)
    if move.attack == "drop":
        attacker.prone = True
    if result.disastrous and play.state.rules.mishaps and not moves.ROWS[move.attack].wrestling:
        topic = label("luchador.ask.mishap", who=attacker)
        answer = play.ask("mishap", None, topic, _mishaps(play, exchange))
        if answer.option == "misdirect":
            bystander = play.fighters[answer.text("target")]
            play.tell("luchador.misdirected", who=attacker, target=bystander, section="6.2.1")
            return bystander
    return None


def _mishaps(play: Fight, exchange: Exchange) -> Iterator[Option]:
    def near(each: Combatant) -> bool:
        involved = each is exchange.attacker or each is exchange.target
        return each.fighting and not involved and positions.within(stage, each, exchange.target, 5)

    stage = play.survey()
    yield plain("overextend")
    if bystanders := list(filter(near, play.present)):
        yield button("misdirect", among(bystanders))
