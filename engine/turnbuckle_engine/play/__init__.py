"""What every game is written with: prompts, dice, working and the journal."""

from .arrival import Arriving
from .events import Event, Working
from .game import Actor, AnyGame, Command, Game, Migration, Query, Roll, Sight
from .label import Label, label
from .model import Frozen, Id, Line, Name, Note, Sparse
from .names import distinct
from .pieces import Mark, Piece, Platform, Prop, Scene, Token, Wall, Zone
from .play import Play, Question
from .prompts import Answer, Choice, Field, Option, Prompt
from .reading import plain
from .rebase import ABSOLUTE
from .record import Entity, Record
from .refusal import Refusal
from .stage import Stage
from .world import Fighter, State, World

__all__ = [
    "ABSOLUTE",
    "Actor",
    "Answer",
    "AnyGame",
    "Arriving",
    "Choice",
    "Command",
    "Entity",
    "Event",
    "Field",
    "Fighter",
    "Frozen",
    "Game",
    "Id",
    "Label",
    "Line",
    "Mark",
    "Migration",
    "Name",
    "Note",
    "Option",
    "Piece",
    "Platform",
    "Play",
    "Prompt",
    "Prop",
    "Query",
    "Question",
    "Record",
    "Refusal",
    "Roll",
    "Scene",
    "Sight",
    "Sparse",
    "Stage",
    "State",
    "Token",
    "Wall",
    "Working",
    "World",
    "Zone",
    "distinct",
    "label",
    "plain",
]  # fmt: skip
