"""A practice bout between friends has no GM. The bot referees it, and either of them starts it."""

from typing import Literal

from turnbuckle_engine.play import Refusal

from ..actions.answers import bot_answer, settle
from ..changes.draft import Draft
from ..changes.intent import Intent
from .seats import claimable

ANSWERS_TO_BEGIN = 20


def give_up_gm_tools(draft: Draft) -> None:
    """The learner has them only until a friend comes to play the opponent."""
    table = draft.table
    learner = table.header.practice and table.seats.get(table.header.practice.seat)
    if learner and learner.founder and any(claimable(table, f) for f in table.fighters.values()):
        draft.update_seat(learner, role="player")
        draft.update_control(paused=False)


def begin_bout(draft: Draft) -> None:
    """The bot gives the GM's answers that lead to the bell."""
    for _ in range(ANSWERS_TO_BEGIN):
        if draft.table.state.status == "running":
            return
        prompt = draft.table.prompts.open[0]
        settle(draft, prompt, bot_answer(draft, prompt))
    raise Refusal("no_bout")


class StartBout(Intent):
    gm_only = False
    kind: Literal["start_bout"]

    def apply(self, draft: Draft) -> None:
        if not draft.table.without_gm:
            raise Refusal("bout_has_gm")
        draft.update_control(unclaimed=True, paused=False)
        begin_bout(draft)
