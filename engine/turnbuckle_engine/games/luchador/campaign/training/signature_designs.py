"""Designing a signature move, and the GM's word on it (11.1, 11.2)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from turnbuckle_engine.play import (
    Actor,
    Answer,
    Command,
    Frozen,
    Id,
    Label,
    Line,
    Option,
    Prompt,
    Query,
    Refusal,
    label,
)

from ...fighter import Combatant
from ...sheet import Sheet, Signature, level
from ...state import Fight, LuchadorWorld
from ..records import PROPOSAL_LIMIT, Proposal
from ..roster import luchador, require_peace
from ..sheets.prices import signature_fame, signature_price
from .budget import worded

MOVE_LIMIT = 30


def design_objections(sheet: Sheet, move: Signature) -> Iterator[Refusal]:
    """Fame is not among them: a move is used long before it can be bought."""
    if move.risk and move.attack in ("grab", "hold"):
        yield Refusal("luchador_riskless_move")
    if move.risk > level(sheet.stats.agility):
        yield Refusal("luchador_too_risky", most=level(sheet.stats.agility))


class SignatureQuote(Frozen):
    price: int
    fame: int
    """What it needs before it can be bought."""
    problem: Label | None


class PriceSignature(Query):
    gm_only = False
    kind: Literal["price_signature"]
    fighter: Id
    move: Signature

    def run(self, world: LuchadorWorld, actor: Actor) -> SignatureQuote:
        sheet = actor.own(world, self.fighter).sheet
        owned = sum(each.bought for each in sheet.signatures)
        return SignatureQuote(
            price=signature_price(self.move),
            fame=signature_fame(self.move, owned + 1),
            problem=worded(next(design_objections(sheet, self.move), None)),
        )


class DesignSignature(Command):
    gm_only = False
    kind: Literal["design_signature"]
    fighter: Id
    move: Signature
    description: Line = ""

    def run(self, play: Fight, actor: Actor) -> None:
        who = luchador(play.world, actor, self.fighter)
        move = self.move.replace(landed=False, bought=False)
        for refusal in design_objections(who.sheet, move):
            raise refusal
        proposals = who.career.proposals
        known = [*who.sheet.signatures, *(each.move for each in proposals)]
        if any(each.name.casefold() == move.name.casefold() for each in known):
            raise Refusal("luchador_name_taken", name=move.name)
        if len(proposals) >= PROPOSAL_LIMIT and not actor.gm:
            raise Refusal("luchador_too_many_proposals", limit=PROPOSAL_LIMIT)
        if actor.gm:
            return _adopt(play, who, move)
        proposal = Proposal(move=move, description=self.description)
        who.career = who.career.replace(proposals=(*proposals, proposal))
        return play.tell(
            "luchador.career.signature_proposed", who=who, move=move.name, section="11.1"
        )


class ForgetSignature(Command):
    """Only the GM can strike out one that is paid for."""

    gm_only = False
    kind: Literal["forget_signature"]
    fighter: Id
    place: Annotated[int, Field(ge=0)]

    def run(self, play: Fight, actor: Actor) -> None:
        who = luchador(play.world, actor, self.fighter)
        require_peace(play.state)
        moves = list(who.sheet.signatures)
        if self.place >= len(moves):
            raise Refusal("luchador_unknown_signature")
        move = moves.pop(self.place)
        if move.bought and not actor.gm:
            raise Refusal("gm_only")
        who.sheet = who.sheet.replace(signatures=moves)
        play.tell("luchador.career.signature_forgotten", who=who, move=move.name, section="11.1")


def proposal_prompts(world: LuchadorWorld) -> Iterator[Prompt]:
    """One at a time for each luchador, oldest first."""
    for who in world.fighters.values():
        for proposal in who.career.proposals[:1]:
            move, full = proposal.move, len(who.sheet.signatures) >= MOVE_LIMIT
            approve = Option(
                id="approve",
                label=label("luchador.verdict.approve"),
                detail=_terms(move),
                reason=_too_many() if full else None,
            )
            yield Prompt(
                key=f"signature/{who.id}/{move.name}",
                topic=label(
                    "luchador.ask.signature", who=who, move=move.name, text=proposal.description
                ),
                options=(approve, Option(id="return", label=label("luchador.verdict.return"))),
            )


def answer_proposal(play: Fight, id: str, answer: Answer) -> None:
    who = play.fighters[id]
    first, *rest = who.career.proposals
    who.career = who.career.replace(proposals=rest)
    if answer.option == "approve":
        _adopt(play, who, first.move)
    else:
        play.tell(
            "luchador.career.signature_returned", who=who, move=first.move.name, section="11.1"
        )


def _adopt(play: Fight, who: Combatant, move: Signature) -> None:
    if len(who.sheet.signatures) >= MOVE_LIMIT:
        raise Refusal("luchador_too_many_signatures", limit=MOVE_LIMIT)
    who.sheet = who.sheet.replace(signatures=(*who.sheet.signatures, move))
    play.tell("luchador.career.signature_approved", who=who, move=move.name, section="11.1")


def _too_many() -> Label:
    return label("refusal.luchador_too_many_signatures", limit=MOVE_LIMIT)


def _terms(move: Signature) -> Label:
    source = label(f"luchador.design.from.{move.risk_from}")
    risk = label("luchador.design.risk", risk=move.risk, source=source)
    return label(
        "luchador.design.terms",
        attack=label(f"luchador.check.{move.attack}"),
        risk=risk if move.risk else label("luchador.design.riskless"),
        target=label(f"luchador.design.target.{'prone' if move.prone_target else 'any'}"),
        flourishes=len(move.flourishes),
        price=signature_price(move),
    )
