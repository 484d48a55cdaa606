"""What every tabletop has: seats, a stage, chat, undo, views and storage. It names no game."""

from turnbuckle_engine.play import Event, Refusal

from .actions.loading import load_table, updated
from .careers.reading import Known, known_fights, read_careers
from .changes.draft import Change, Draft
from .clocks.deadlines import deadline, fire, halt
from .clocks.delay import aired_until
from .context import SPECTATOR, SYSTEM, Context, Role, Viewer
from .creation import create_table, exported_documents, imported_table
from .documents.careers import Billing, FightRecord
from .documents.table import Table
from .people.admission import admit, identify, reissued_seat
from .people.returning import ask_to_return, away_seats, request_status, withdraw_request
from .practice import Practice, practice_table, start_bout
from .requests import answer_query, apply_intent
from .stage.signals import signal_audience
from .storage.changed_fields import documents_after
from .storage.migrations import FORMAT, stored_format
from .views.audience import events_for, told_alike
from .views.diff import Differ
from .views.projector import Projector

__all__ = [
    "FORMAT",
    "SPECTATOR",
    "SYSTEM",
    "Billing",
    "Change",
    "Context",
    "Differ",
    "Draft",
    "Event",
    "FightRecord",
    "Known",
    "Practice",
    "Projector",
    "Refusal",
    "Role",
    "Table",
    "Viewer",
    "admit",
    "aired_until",
    "answer_query",
    "apply_intent",
    "ask_to_return",
    "away_seats",
    "create_table",
    "deadline",
    "documents_after",
    "events_for",
    "exported_documents",
    "fire",
    "halt",
    "identify",
    "imported_table",
    "known_fights",
    "load_table",
    "practice_table",
    "read_careers",
    "reissued_seat",
    "request_status",
    "signal_audience",
    "start_bout",
    "stored_format",
    "told_alike",
    "updated",
    "withdraw_request",
]  # fmt: skip
