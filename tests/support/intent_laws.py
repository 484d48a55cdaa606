"""What must hold of any intent. A new kind is held to all of it, unless it is listed here."""

import json

from tests.support.intent_samples import SECRET
from tests.support.sitting import as_sent
from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table import (
    SPECTATOR,
    Projector,
    apply_intent,
    documents_after,
    events_for,
    load_table,
)
from turnbuckle_engine.table.documents.table import UNDOABLE
from turnbuckle_engine.table.packs.importing import import_pack

ADDS_ANOTHER = {
    *("undo", "redo", "pin", "reissue_seat", "replace_key", "move_pieces", "duplicate_pieces"),
    *("add_fighter", "duplicate_fighters", "import_character"),
    *("ringside", "award_heat", "award_experience", "call_check", "pass_time", "end_night"),
    *("spawn_build", "begin_luchador", "submit_paper", "generate_luchadors", "forget_signature"),
    *("narrate", "decree", "award", "boost", "weaken", "reinforce", "split", "improve"),
    *("spawn", "write_sheet", "build_hero"),
}
"""Sent twice, these take effect twice, and are meant to."""
TELLS_AGAIN = {
    *("chat", "sum_up", "mend", "edit_value"),
    *("edit_build", "allow_training", "restore_mask", "restyle"),
    *("direct", "lift_weakness", "take_role", "grant_setback", "mark_box"),
}
"""A repeat of these changes nothing, but is in the feed."""
FOR_ANY_PLAYER = {
    *("chat", "claim", "rename_seat", "set_habit", "write_page", "start_bout"),
    *("begin_luchador", "submit_paper", "build_hero"),
}
"""These need no fighter or page of one's own."""
FOUNDER_ONLY = {"promote"}
STEERS_THE_FIGHT = {
    *("answer", "auto", "take_back", "pin", "undo", "redo", "mend", "end_fight"),
    *("show_scene", "set_habit"),
}
"""These may change what is being asked."""


def attempt(sitting, table, viewer, intent):
    """The change, or None if it is refused."""
    try:
        if intent["kind"] == "import_pack":
            return import_pack(table, viewer, intent["pack"], {}, sitting.context)[0]
        return apply_intent(table, viewer, intent, sitting.context)
    except Refusal:
        return None


def check(sitting, intent, change):
    for law in LAWS:
        law(sitting, intent, change)


def other_roles_are_refused(sitting, intent, change):
    """A pack's sender is checked by its route."""
    if (kind := intent["kind"]) == "import_pack":
        return
    if sitting.named_in_private and kind != "chat":
        assert not attempt(sitting, sitting.table, sitting.ana, intent)
    assert not attempt(sitting, sitting.table, SPECTATOR, intent)
    if kind not in FOR_ANY_PLAYER:
        assert not attempt(sitting, sitting.table, sitting.ben, intent)
    assert bool(attempt(sitting, sitting.table, sitting.co_gm, intent)) != (kind in FOUNDER_ONLY)


def a_repeat_does_nothing(sitting, intent, change):
    again = attempt(sitting, change.table, sitting.sender, intent)
    if again and intent["kind"] not in ADDS_ANOTHER:
        assert again.written == {}
        assert again.events == [] or intent["kind"] in TELLS_AGAIN


def the_action_goes_on(sitting, intent, change):
    before, after = sitting.table, change.table
    if _is_beside_a_fight(sitting, intent, change):
        assert _asked(after) == _asked(before)
        assert after.action.journal.answers == before.action.journal.answers
        assert after.action.journal.dice == before.action.journal.dice
        assert "table.retracted" not in [each.kind for each in change.events]


def _is_beside_a_fight(sitting, intent, change):
    """Whatever takes someone out of it may end their action."""
    before, after = (
        {each.id for each in table.world.present if not sitting.game.fallen(each)}
        for table in (sitting.table, change.table)
    )
    running = sitting.state.status == "running"
    return running and before <= after and intent["kind"] not in STEERS_THE_FIGHT


def _asked(table):
    return [each.id for each in table.prompts.open if not each.aside]


def undo_restores(sitting, intent, change):
    before, after = _undoable(sitting.table), _undoable(change.table)
    if intent["kind"] in ("undo", "redo"):
        return
    if change.step is None:
        assert after == before
        assert [each.kind for each in change.events if each.action is not None] == []
        return
    undone = attempt(sitting, change.table, sitting.gm, {"kind": "undo"})
    if str(change.step) not in sitting.table.steps or sitting.table.steps[str(change.step)].undone:
        assert _undoable(undone.table) == before
    if _is_beside_a_fight(sitting, intent, change):
        assert _asked(undone.table) == _asked(sitting.table)
    redone = attempt(sitting, undone.table, sitting.gm, {"kind": "redo"})
    assert _undoable(redone.table) == after
    for each in (undone, redone):
        _tells_no_secret(sitting, each)
        if sitting.named_in_private:
            assert events_for(each.table, SPECTATOR, each.events) == []


def _undoable(table):
    """An action's journal reads back with lists for its tuples."""
    documents = {kind: getattr(table, kind) for kind in UNDOABLE}
    return documents | {"action": as_sent(table.action)}


def it_reads_back(sitting, intent, change):
    """The views that were kept up to date are those of the table loaded afresh."""
    stored = documents_after(sitting.stored, change.written)
    loaded = load_table(stored, {sitting.game.id: sitting.game})
    assert (_undoable(loaded), loaded.prompts) == (_undoable(change.table), change.table.prompts)
    viewers, fresh = (sitting.gm, sitting.ana, SPECTATOR), Projector()
    for table in (sitting.table, change.table):
        kept = [sitting.projector.view(table, each) for each in viewers]
    assert as_sent(kept) == as_sent([fresh.view(loaded, each) for each in viewers])


def secrets_are_kept(sitting, intent, change):
    """What is done in private makes no difference to anyone but the GMs."""
    _tells_no_secret(sitting, change)
    if sitting.named_in_private:
        for viewer in (sitting.ben, SPECTATOR):
            before, after = (
                sitting.projector.view(t, viewer) for t in (sitting.table, change.table)
            )
            assert as_sent(after) == as_sent(before)
            assert events_for(change.table, viewer, change.events) == []


def _tells_no_secret(sitting, change):
    table = change.table
    for viewer in (sitting.ana, SPECTATOR):
        view = sitting.projector.view(table, viewer)
        sent = json.dumps(as_sent([view, events_for(table, viewer, change.events)]))
        assert SECRET not in sent
        seen = {*table.seen_by(table.actor(viewer)).fighters, *_seen_before(sitting, viewer)}
        assert [id for id in table.fighters if id not in seen and f'"{id}"' in sent] == []


def _seen_before(sitting, viewer):
    table = sitting.table
    entrants = table.state.result.entrants if table.state.result else table.state.departed
    return {*table.seen_by(table.actor(viewer)).fighters, *(each.id for each in entrants)}


LAWS = (
    other_roles_are_refused,
    a_repeat_does_nothing,
    the_action_goes_on,
    undo_restores,
    it_reads_back,
    secrets_are_kept,
)
