"""An action that was paused under older rules, or whose rule has failed."""

from typing import Literal

from turnbuckle_engine.play import Option, Prompt, label

from ..changes.draft import Draft
from ..changes.intent import Intent
from ..documents.records import Action
from .rerun import trial_run
from .runner import next_action, open_prompts, resume, retold

How = Literal["continue", "restart", "close"]
HOWS: tuple[How, ...] = ("continue", "restart", "close")
OUTDATED = Prompt(
    key="table/outdated",
    topic=label("prompt.table.outdated"),
    options=tuple(Option(id=how, label=label(f"option.table.{how}")) for how in HOWS),
)


def reopen(draft: Draft) -> None:
    """Draw the action's prompts again, or ask the GM if today's rules would play it otherwise."""
    table, build = draft.table, draft.context.build
    builds = table.action.builds
    if build not in builds:
        table.action = table.action.replace(outdated=not _reruns_alike(draft))
    if table.action.outdated:
        open_prompts(draft, [OUTDATED])
    else:
        resume(draft, habits=False)
    table.action = checked(table.action.replace(builds=builds), build)


def checked(action: Action, build: str) -> Action:
    return action.replace(builds=tuple(dict.fromkeys((*action.builds, build)))[-4:])


def _reruns_alike(draft: Draft) -> bool:
    table, action = draft.table, draft.table.action
    try:
        again = trial_run(draft, action.journal, _no_new_dice, recheck=True)
        # Rechecking moves the tokens afresh, so only a plain rerun tells of them as the feed did.
        told = trial_run(draft, action.journal, _no_new_dice).play.events
    except Exception:  # Whatever new rules make of an old journal, the GM decides what follows.
        return False
    return (
        again.pause is not None
        and (again.pause.key, len(told)) == (action.pause, action.told)
        and again.play.world == table.world
    )


def _no_new_dice(key: str, sides: int) -> int:
    raise LookupError(key)


class Mend(Intent):
    """Go on with the action under today's rules, play it from its start, or leave it as it is."""

    kind: Literal["mend"]
    how: How

    def apply(self, draft: Draft) -> None:
        table = draft.table
        action = table.action.replace(outdated=False)
        draft.tell("table.mended", how=self.how)
        if self.how == "close":
            return resume(draft, next_action(draft, action), table.world, habits=False)
        action = retold(draft, action)
        if self.how == "restart":
            action.journal.answers.clear()
        return resume(draft, action, recheck=True, habits=False)
