"""Everything that the campaign adds to the game."""

from collections.abc import Callable, Iterator, Mapping

from pydantic import BaseModel

from turnbuckle_engine.play import Answer, Command, Prompt, Query

from ..asking.habits import failed
from ..fighter import Combatant
from ..state import Cast, Fight
from . import (
    budget,
    calling,
    calls,
    creation,
    healing,
    masks,
    night,
    opponents,
    paper,
    profile,
    roster,
    signatures,
    tasks,
    training,
)

COMMANDS: tuple[type[Command], ...] = (
    creation.BeginLuchador, creation.RerollStatistic, creation.FinishLuchador, paper.SubmitPaper,
    opponents.GenerateLuchadors, calling.CallCheck, calling.WithdrawChecks, healing.PassTime,
    night.EndNight, night.AwardExperience, training.Train, training.AllowTraining,
    signatures.DesignSignature, signatures.ForgetSignature, masks.Restyle, masks.TakeAlias,
    masks.WearAlias, masks.RevealAlias, masks.Unmask, masks.RestoreMask,
)  # fmt: skip
QUERIES: tuple[type[Query], ...] = (
    creation.ListClasses, profile.ReadProfile, budget.PlanBudget, paper.CheckPaper,
    signatures.PriceSignature, tasks.ListTasks, calling.PreviewCheck, healing.PreviewTime,
    night.PreviewNight,
)  # fmt: skip
WIRE_MODELS: tuple[type[BaseModel], ...] = (
    creation.Classes, profile.Profile, budget.Budget, paper.PaperReport, signatures.SignatureQuote,
    tasks.Tasks, calling.Prospects, healing.Prognoses, night.NightPreview,
)  # fmt: skip
ANSWERS: Mapping[str, Callable[[Fight, str, Answer], None]] = {
    "check": calls.answer_call,
    "paper": paper.answer_review,
    "signature": signatures.answer_proposal,
    "entrance": roster.answer_entrance,
}
"""A side prompt's key begins with its business, and then the id of its call or fighter."""


def side_prompts(world: Cast) -> Iterator[Prompt]:
    if world.state.ledger.calls:
        yield from calls.call_prompts(world)
    yield from paper.review_prompts(world)
    yield from signatures.proposal_prompts(world)
    yield from roster.entrance_prompts(world)


def side_answer(play: Fight, prompt: Prompt, answer: Answer) -> None:
    business, id, *_ = prompt.key.split("/")
    ANSWERS[business](play, id, answer)


def bot(world: Cast, prompt: Prompt) -> Answer:
    """It takes a free re-roll of a failure, and burns no heat."""
    if prompt.offers("reroll") and failed(prompt):
        return Answer(option="reroll")
    return Answer(option=next(option.id for option in prompt.options if option.enabled))


def leave(play: Fight, fighter: Combatant) -> None:
    calls.drop_calls(play, everyone=False)
