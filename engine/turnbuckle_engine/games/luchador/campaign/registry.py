"""Everything that the campaign adds to the game."""

from collections.abc import Callable, Iterator, Mapping

from pydantic import BaseModel

from turnbuckle_engine.play import Answer, Command, Prompt, Query
from turnbuckle_engine.play.game import requests_in

from ..asking.habits import failed
from ..state import Fight, LuchadorWorld
from . import masks, roster
from .called_checks import calling, rolling, tasks
from .creation import generated, paper, wizard
from .downtime import healing, night
from .sheets import profile
from .training import budget, signature_designs, spending

COMMANDS = requests_in(
    Command, wizard, paper, generated, calling, healing, night, spending, signature_designs, masks
)
QUERIES = requests_in(
    Query, wizard, profile, budget, paper, signature_designs, tasks, calling, healing, night
)
WIRE_MODELS: tuple[type[BaseModel], ...] = (
    wizard.Classes, profile.Profile, budget.Budget, paper.PaperReport,
    signature_designs.SignatureQuote, tasks.Tasks, calling.Prospects, healing.Prognoses,
    night.NightPreview,
)  # fmt: skip
ANSWERS: Mapping[str, Callable[[Fight, str, Answer], None]] = {
    "check": rolling.answer_call,
    "paper": paper.answer_review,
    "signature": signature_designs.answer_proposal,
    "entrance": roster.answer_entrance,
}
"""A side prompt's key begins with its business, and then the id of its call or fighter."""


def side_prompts(world: LuchadorWorld) -> Iterator[Prompt]:
    if world.state.campaign.calls:
        yield from rolling.call_prompts(world)
    yield from paper.review_prompts(world)
    yield from signature_designs.proposal_prompts(world)
    yield from roster.entrance_prompts(world)


def side_answer(play: Fight, prompt: Prompt, answer: Answer) -> None:
    business, id, *_ = prompt.key.split("/")
    ANSWERS[business](play, id, answer)


def bot(world: LuchadorWorld, prompt: Prompt) -> Answer:
    """It takes a free re-roll of a failure, and burns no heat."""
    if prompt.offers("reroll") and failed(prompt):
        return Answer(option="reroll")
    return Answer(option=next(option.id for option in prompt.options if option.enabled))


def leave(play: Fight) -> None:
    rolling.drop_calls(play, everyone=False)
