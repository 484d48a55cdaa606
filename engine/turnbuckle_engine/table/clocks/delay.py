"""How far spectators lag behind the table."""

from typing import Annotated, Literal

from pydantic import Field

from ..changes.draft import Draft
from ..changes.intent import Intent
from ..documents.table import Table


def aired_until(table: Table, now: float) -> float:
    """The time up to which spectators may know what has happened."""
    return max(table.control.aired, now - table.control.delay)


class SetDelay(Intent):
    kind: Literal["set_delay"]
    seconds: Annotated[int, Field(ge=0, le=600)]

    def apply(self, draft: Draft) -> None:
        draft.update_control(aired=aired_until(draft.table, draft.context.now), delay=self.seconds)
