"""The GM's summary, for those who come back. Like chat, it is an event and no part of the state."""

from typing import Annotated, Literal

from pydantic import StringConstraints

from ..changes.draft import Draft
from ..changes.intent import Intent


class SumUp(Intent):
    """Everyone hears it. The latest is the one that counts."""

    kind: Literal["sum_up"]
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]

    def apply(self, draft: Draft) -> None:
        draft.tell("table.summed_up", text=self.text)
