"""The base classes of the table's own intents and queries."""

from abc import ABC, abstractmethod
from typing import Annotated, ClassVar

from pydantic import BaseModel, Field

from turnbuckle_engine.play import Id
from turnbuckle_engine.play.game import Request

from ..context import Viewer
from ..documents.table import Table
from .draft import Draft

Ids = Annotated[tuple[Id, ...], Field(min_length=1, max_length=200)]


class Intent(Request, ABC):
    """A change to the table itself. A game's own intents are `Command`s."""

    only_tells: ClassVar[bool] = False
    """It makes events and changes no document, so its draft needs no copy of the table."""

    @abstractmethod
    def apply(self, draft: Draft) -> None: ...


class TableQuery(Request, ABC):
    @abstractmethod
    def answer(self, table: Table, viewer: Viewer) -> BaseModel | dict[str, object]: ...
