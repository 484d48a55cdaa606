"""Keeps the game going until somebody has to decide something."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from turnbuckle_engine.play import Answer, Play, Prompt, Refusal, Token
from turnbuckle_engine.play.journal.edit import Edit, SideEdit
from turnbuckle_engine.play.journal.journal import Journal
from turnbuckle_engine.play.recording import entrant, record_departure

from ..changes.draft import Draft
from ..documents.records import Action, Prompts
from ..documents.table import Table
from .lapsed_orders import drop_lapsed_orders
from .rerun import AnyPlay, AnyWorld, Run, pinned, run, run_inputs, starting_world, unstage
from .side_colours import keep_side_colours
from .tokens import drop_tokens, follow_fighters, whereabouts

RUN_LIMIT = 2000
ASIDE = "aside"


def resume(
    draft: Draft,
    action: Action | None = None,
    start: AnyWorld | None = None,
    *,
    recheck: bool = False,
    habits: bool = True,
) -> None:
    """Run the action again, and then those after it, until a prompt is open."""
    table = draft.table
    action = action or table.action
    if action.outdated:
        raise Refusal("action_outdated")
    start = start or starting_world(table)
    for _ in range(RUN_LIMIT):
        journal = pinned(draft, action.number, action.journal)
        result = run(draft.game.advance, start, journal, run_inputs(draft, action.number, recheck))
        _tell(draft, action, result)
        adopt(draft, result.play.world)
        recheck = False
        if result.pause is None:
            action, start = next_action(draft, action), table.world
            continue
        action = _paused(draft, action, start, result, result.pause.key)
        standing = _standing_answer(table, result.pause.prompts) if habits else None
        if standing is None:
            table.action = action
            return open_prompts(draft, result.pause.prompts)
        action = answered(action, *standing, declared=False)
    raise Refusal("endless")


def next_action(draft: Draft, action: Action) -> Action:
    return Action(number=action.number + 1, builds=(draft.context.build,), journal=Journal())


def answered(action: Action, prompt: Prompt, answer: Answer, *, declared: bool) -> Action:
    journal = action.journal.fork()
    journal.answers[prompt.key] = prompt.complete(answer)
    declaration = (prompt.key, prompt.who) if declared else None
    return action.replace(journal=journal, declared=declaration)


def retold(draft: Draft, action: Action) -> Action:
    """The action with its events struck from the feed and its stage effects put back."""
    journal = action.journal.fork()
    unstage(journal, draft.table.stage, list(journal.restaged))
    journal.edits[:] = [edit.replace(shifted=True) for edit in journal.edits]
    return struck(draft, action.replace(journal=journal), keep=0)


def struck(draft: Draft, action: Action, keep: int) -> Action:
    """The action with all but its first events struck from the feed."""
    if keep < action.told:
        draft.tell("table.retracted", action=action.number, keep=keep)
    return action.replace(told=min(keep, action.told), declared=None)


@contextmanager
def aside(draft: Draft, *, walk: Token | None = None) -> Iterator[AnyPlay]:
    """Do side business in the block, and journal what it did at the action's pause.

    `walk` is a token's move that the business pays for.
    """
    table = draft.table
    before, action, start = table.world, table.action, starting_world(table)
    play = Play(before.copy(), pinned(draft, ASIDE, Journal()), run_inputs(draft, ASIDE))
    yield play
    if not _scenes_of(play.world) - _scenes_of(before) <= table.scenes.keys():
        raise Refusal("unknown_scene")
    _comings_and_goings(draft, before, play)
    draft.events.extend(play.events)
    edit = SideEdit.between(before, play.world, action.pause).replace(walk=walk)
    adopt(draft, play.world)
    if play.reacted:
        table.action = action = action.replace(declared=None)
    if play.regrouped:
        action = action.replace(fixed=action.told)
    begun = action.journal or action.start or action.told
    if begun and edit.after and not play.interrupted:
        journal = action.journal.fork()
        journal.record(edit)
        resume(draft, action.replace(journal=journal), start)
        return
    if walk:
        table.pieces[walk.id] = walk
    if play.interrupted:
        resume(draft, next_action(draft, action), table.world)
    elif begun:
        restaged(draft)
    else:
        resume(draft, action, table.world)


def restaged(draft: Draft) -> None:
    """Redraw the open prompts, if they depend on the stage."""
    if draft.table.action.watching and not draft.table.action.outdated:
        resume(draft, habits=False)


def adopt(draft: Draft, world: AnyWorld) -> None:
    """Make this the table's world, keeping the identity of whatever is unchanged."""
    table = draft.table
    fight_ended = table.state.status == "running" != world.state.status
    if world.state != table.state:
        table.state = world.state
    for id in table.fighters.keys() - world.fighters.keys():
        del table.fighters[id]
        drop_tokens(table, id)
    recast, new_sides = [], False
    for id, fighter in world.fighters.items():
        old = table.fighters.get(id)
        if old != fighter:
            table.fighters[id] = fighter
            new_sides |= old is None or old.side != fighter.side
            if old is None or whereabouts(old) != whereabouts(fighter):
                recast.append(fighter)
    if recast:
        follow_fighters(table, recast)
    if new_sides:
        keep_side_colours(table)
    if table.orders:
        drop_lapsed_orders(draft, fight_ended)


def open_prompts(draft: Draft, prompts: Sequence[Prompt]) -> None:
    table = draft.table
    beside = (p.replace(aside=True) for p in draft.game.side_prompts(table.world))
    same_action = table.prompts.action == table.action.number
    earlier = {(p.key, p.who, p.aside): p for p in table.prompts.open if same_action or p.aside}

    def numbered(prompt: Prompt) -> Prompt:
        old = earlier.get((prompt.key, prompt.who, prompt.aside))
        id, opened = (old.id, old.opened) if old else (draft.context.new_id(), draft.context.now)
        return prompt.replace(id=id, opened=opened)

    table.prompts = Prompts(
        action=table.action.number, open=tuple(numbered(each) for each in (*prompts, *beside))
    )


def standing_answer(table: Table, prompt: Prompt) -> Answer | None:
    """What the owner's habits say. The GM's go for every fighter without a player."""
    owner = table.owner(prompt.who)
    seats = [owner] if owner else [seat for seat in table.seats.values() if seat.role == "gm"]
    for seat in sorted(seats, key=lambda seat: (seat.joined, seat.id)):
        answer = table.game.by_habit(seat.habits, prompt) if seat.habits else None
        if answer is not None and prompt.fits(answer):
            return answer
    return None


def _standing_answer(table: Table, prompts: Sequence[Prompt]) -> tuple[Prompt, Answer] | None:
    if table.control.paused:
        return None
    for prompt in prompts:
        if not table.on_autopilot(prompt.who) and (answer := standing_answer(table, prompt)):
            return prompt, answer
    return None


def _paused(draft: Draft, action: Action, start: AnyWorld, result: Run, key: str) -> Action:
    return Action(
        number=action.number,
        builds=(draft.context.build,),
        journal=result.play.journal,
        start=Edit.between(result.play.world, start),
        told=len(result.play.events),
        fixed=action.fixed,
        pause=key,
        watching=result.play.surveyed,
        declared=None if draft.dice else action.declared,
    )


def _tell(draft: Draft, action: Action, result: Run) -> None:
    events = result.play.events
    if len(events) < action.told:
        draft.tell("table.retracted", action=action.number, keep=len(events))
    for index in range(action.told, len(events)):
        draft.events.append(events[index].replace(action=action.number, index=index))


def _scenes_of(world: AnyWorld) -> set[str]:
    return {each.scene for each in world.fighters.values() if each.scene}


def _comings_and_goings(draft: Draft, before: AnyWorld, play: AnyPlay) -> None:
    was_present = {fighter.id for fighter in before.present}
    for fighter in before.present:
        now = play.fighters.get(fighter.id)
        if now is None or not now.present:
            fought = play.state.status == "running" and not draft.game.sidelined(fighter)
            if fought and not (now and now.hidden):
                record_departure(play.state, entrant(fighter, fell=draft.game.fallen(fighter)))
            draft.game.leave(play, now or fighter.replace())
    for fighter in play.present:
        if fighter.id not in was_present:
            draft.game.enter(play, fighter)
