"""Playing a table's next fight, or the rest of this one, with the bot in every seat."""

from dataclasses import dataclass
from random import Random

from turnbuckle_engine.play import Answer, Label, Refusal

from ..actions.answers import bot_answer, settle
from ..actions.runner import aside
from ..actions.stopping import EndFight
from ..changes.draft import Draft
from ..context import SYSTEM, Context
from ..documents.records import UndoneDice
from ..documents.table import Table
from ..stage.scenes import ShowScene

ANSWERS_PER_FIGHTER = 500
ANSWERS_TO_BEGIN = 50


@dataclass(frozen=True)
class Outcome:
    finished: bool
    winner: str | None
    rounds: int
    fallen: tuple[str, ...]


def seeded_context(seed: str) -> Context:
    dice = Random(seed)
    return Context(
        now=0,
        roll=lambda sides: dice.randint(1, sides),
        new_id=lambda: f"{dice.getrandbits(48):x}",
        new_key=lambda: "",
        build="simulation",
    )


def staged(table: Table, scene: str) -> Table:
    """The table once the GM has shown that scene. A fight in another is called off first."""
    draft = Draft(table, SYSTEM, seeded_context(scene))
    if scene != table.showing.scene and table.state.status == "running":
        EndFight(kind="end_fight").apply(draft)
    ShowScene(kind="show_scene", scene=scene).apply(draft)
    return draft.table


def _with_everyone(table: Table, seed: str) -> Draft:
    """Hidden fighters take part, since the GM means them to."""
    draft = Draft(table, SYSTEM, seeded_context(seed))
    draft.table.seats, draft.table.undone_dice = {}, UndoneDice(dice={})
    with aside(draft) as play:
        for fighter in play.fighters.values():
            fighter.hidden = fighter.hidden and (fighter.offstage or fighter.benched)
    return draft


def kinds_on_offer(table: Table) -> dict[str, Label]:
    """The kinds of fight that could begin now. One that is running has none."""
    prompt = _with_everyone(table, "").table.prompts.open[0]
    return {id: title for id, title in table.game.forecast_kinds.items() if prompt.offers(id)}


def simulate(table: Table, seed: str, kind: str = "") -> Outcome:
    """One fight. A `kind` that is not on offer is passed over."""
    draft = _with_everyone(table, seed)
    played = draft.table
    try:
        if kind in table.game.forecast_kinds and (prompt := played.prompts.open[0]).offers(kind):
            settle(draft, prompt, Answer(option=kind))
        began = _play_while(draft, False, ANSWERS_TO_BEGIN)
    except Refusal:
        began = False
    if not began:
        raise Refusal("nothing_to_forecast")
    finished = _play_while(draft, True, ANSWERS_PER_FIGHTER * len(played.fighters))
    return Outcome(
        finished=finished,
        winner=played.state.winner if finished else None,
        rounds=played.state.round,
        fallen=tuple(id for id, each in played.fighters.items() if table.game.fallen(each)),
    )


def _play_while(draft: Draft, running: bool, limit: int) -> bool:
    """Whether the fight began, or ended, within that many answers."""
    table, fights = draft.table, draft.table.state.fights
    for _ in range(limit):
        if (table.state.status == "running") != running or table.state.fights != fights:
            return True
        prompt = table.prompts.open[0]
        settle(draft, prompt, bot_answer(draft, prompt))
        draft.events.clear()
    return False
