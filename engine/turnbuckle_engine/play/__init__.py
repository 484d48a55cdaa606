"""What every game is written with: prompts, dice, working and the journal."""

from .arrival import Arriving
from .builders import Builders
from .events import Event, Working
from .game import Actor, AnyGame, Command, Game, Migration, Query, Roll, Sight
from .journal.rebase import ABSOLUTE
from .models.label import Label, label
from .models.model import Frozen, Id, Line, Name, Note, Sparse
from .models.names import distinct
from .models.record import Entity, Record
from .models.refusal import Refusal
from .models.validation import plain
from .play import Play, Question
from .prompts import Answer, Caveat, Choice, Field, Option, Prompt
from .stage.pieces import Mark, Piece, Platform, Prop, Scene, Token, Wall, Zone
from .stage.stage import Stage
from .world import Fighter, State, World

__all__ = [
    "ABSOLUTE", "Actor", "Answer", "AnyGame", "Arriving", "Builders", "Caveat", "Choice", "Command",
    "Entity", "Event", "Field", "Fighter", "Frozen", "Game", "Id", "Label", "Line", "Mark",
    "Migration", "Name", "Note", "Option", "Piece", "Platform", "Play", "Prompt", "Prop", "Query",
    "Question", "Record", "Refusal", "Roll", "Scene", "Sight", "Sparse", "Stage", "State", "Token",
    "Wall", "Working", "World", "Zone", "distinct", "label", "plain",
]  # fmt: skip
