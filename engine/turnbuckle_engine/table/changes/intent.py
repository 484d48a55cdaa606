"""The base classes of the table's own intents and queries."""

from abc import ABC, abstractmethod

from pydantic import BaseModel

from turnbuckle_engine.play.game import Request

from ..context import Viewer
from ..documents.table import Table
from .draft import Draft


class Intent(Request, ABC):
    """A change to the table itself. A game's own intents are `Command`s."""

    @abstractmethod
    def apply(self, draft: Draft) -> None: ...


class TableQuery(Request, ABC):
    @abstractmethod
    def answer(self, table: Table, viewer: Viewer) -> BaseModel | dict[str, object]: ...
