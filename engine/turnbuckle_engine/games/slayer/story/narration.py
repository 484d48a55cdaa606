"""Narration, Complications and Traits. All of it is side business, so it never holds up a fight."""

from collections.abc import Iterator
from typing import Literal, cast, get_args

from turnbuckle_engine.play import Actor, Answer, Field, Id, Label, Option, Prompt, Refusal

from ..characters.sheet import Phrase
from ..state import Kind, Proposal, SlayerPlay, SlayerWorld
from ..warrior import Warrior
from ..words import one_word_of, option, text, words
from . import consequences
from .facts import Narration, establish

PENDING_LIMIT = 3
BUT = "slayer.group.but"


class Narrate(Narration):
    gm_only = False
    kind: Literal["narrate"]
    fighter: Id
    sort: Kind
    trait: Phrase = ""

    def run(self, play: SlayerPlay, actor: Actor) -> None:
        me = actor.own(play.world, self.fighter)
        if me.npc or not me.present:
            raise Refusal("slayer.cannot_narrate")
        if play.state.phase in ("ending", "voting"):
            raise Refusal("slayer.scene_over")
        if self.trait and self.trait not in me.sheet.traits:
            raise Refusal("slayer.not_your_trait")
        if me.narrated:
            raise Refusal("slayer.one_fact")
        if sum(each.hero == me.id for each in play.state.proposals) >= PENDING_LIMIT:
            raise Refusal("slayer.too_many_pending", limit=PENDING_LIMIT)
        propose(play, me, self.sort, self.told(), self.trait)
        me.narrated = play.state.status == "running" and me.standing


def propose(play: SlayerPlay, me: Warrior, kind: Kind, told: str, trait: str = "") -> None:
    """It reaches the feed with its answer, so that its words are there only once."""
    if _unaffordable(me, kind):
        raise Refusal("slayer.no_void")
    proposal = Proposal(id=play.new_id("proposal"), hero=me.id, kind=kind, text=told, trait=trait)
    play.state.proposals = (*play.state.proposals, proposal)


def kinds(first: str, me: Warrior) -> Field:
    allowed = (each for each in get_args(Kind) if not _unaffordable(me, each))
    return one_word_of("sort", "priced", sorted(allowed, key=lambda each: each != first))


def _unaffordable(me: Warrior, kind: str) -> Label | None:
    return words("why.no_void") if kind == "simplification" and not me.void else None


def prompts(world: SlayerWorld) -> Iterator[Prompt]:
    for each in world.state.proposals:
        me = world.fighters[each.hero]
        said = each.text or words("aloud")
        if each.trait:
            trait = words("verbatim", text=each.trait, origin=me)
            said = words("through", text=said, trait=trait)
        code = f"ask.reply_{each.reply}" if each.reply else "ask.verdict"
        kind = words(f"priced.{each.kind}")
        but = each.but or words("catch" if each.catch else "recounted")
        yield Prompt(
            key=f"narration/{each.id}",
            who=me.id if each.reply else None,
            topic=words(code, who=me, what=kind, text=said, but=but),
            options=tuple(_replies(me, each) if each.reply else _verdicts(world, me, each)),
        )


def _verdicts(world: SlayerWorld, me: Warrior, proposal: Proposal) -> Iterator[Option]:
    reason = _unaffordable(me, proposal.kind)
    yield option("yes", reason=reason)
    yield option("catch", detail=words("detail.catch"), reason=reason)
    yield option("no")
    if not reason:
        yield from consequences.offers(world, me, proposal)
    for kind in get_args(Kind):
        if kind != proposal.kind:
            yield option(f"as_{kind}", reason=_unaffordable(me, kind), group=BUT)
    yield option("but", text("but"), kinds(proposal.kind, me), group=BUT)


def _replies(me: Warrior, proposal: Proposal) -> Iterator[Option]:
    if proposal.reply == "but":
        yield option("accept", reason=_unaffordable(me, proposal.kind))
    yield option("withdraw")
    yield option("amend", text("amended", proposal.text), kinds(proposal.kind, me))


def settle(play: SlayerPlay, prompt: Prompt, answer: Answer) -> None:
    proposal = next(each for each in play.state.proposals if prompt.key == f"narration/{each.id}")
    me, kind = play.fighters[proposal.hero], cast(Kind, answer.text("sort") or proposal.kind)
    play.state.proposals = tuple(each for each in play.state.proposals if each is not proposal)
    match answer.option:
        case "no":
            _send_back(play, proposal, "no")
        case "but" | "catch":
            but = answer.text("but").strip()
            catch = not but and kind == proposal.kind
            _send_back(play, proposal, "but", kind=kind, but=but, catch=catch)
        case recount if recount.startswith("as_"):
            _send_back(play, proposal, "but", kind=recount.removeprefix("as_"))
        case "amend":
            propose(play, me, kind, answer.text("amended").strip() or proposal.text, proposal.trait)
        case "withdraw":
            me.narrated = False
            play.tell("slayer.withdraws", who=me, section="Arbitration")
        case _:
            terms = proposal.model_dump(include={"trait", "but", "catch"})
            establish(play, me, kind, proposal.text, **terms)
            consequences.follow(play, me, proposal, answer)


def _send_back(play: SlayerPlay, proposal: Proposal, reply: str, **terms: object) -> None:
    answered = proposal.replace(reply=reply, **terms)
    play.state.proposals = (*play.state.proposals, answered)
    refused = {"text": proposal.text} if reply == "no" else {}
    me = play.fighters[proposal.hero]
    play.tell(f"slayer.answered_{reply}", who=me, **refused, section="Arbitration")
