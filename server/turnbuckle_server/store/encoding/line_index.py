"""What a segment keeps so that its events can be searched and filtered without being read."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from typing import Any

import msgspec
from msgspec import Struct

from turnbuckle_engine.play import Event
from turnbuckle_engine.table.folding import folded
from turnbuckle_engine.table.views.audience import CHAT
from turnbuckle_server.store.contract import Row

CHAT_FACTS = ("name", "speaker", "formula", "text")
UNWORDED_FACTS = {"id", "seat", "role", "to", "section", "page", "code", "portrait", "tree"}
_NO_EMPHASIS = str.maketrans("_", " ", "*`")


class LineGroup(Struct, array_like=True, gc=False):
    """Events of one kind and audience. `text` has a line for each, and `gaps` add up to its seq."""

    kind: str
    typed: bool
    """Whether they are something that a person said."""
    only: tuple[str, ...] | None
    rights: dict[str, tuple[str, ...]] | None
    gaps: list[int]
    text: str

    def seqs_with(self, phrase: str) -> list[int]:
        if phrase not in self.text:
            return []
        lines = zip(accumulate(self.gaps), self.text.split("\n"), strict=True)
        return [seq for seq, line in lines if phrase in line]


class _Told(Struct):
    events: list[Event]


_DECODER = msgspec.msgpack.Decoder(_Told)


def events_in(row: Row) -> list[Event]:
    """One damaged row must not stop a table from being sealed. Reading it reports the damage."""
    try:
        return _DECODER.decode(row.data).events
    except (msgspec.DecodeError, UnicodeDecodeError):
        return []


def searched(text: str) -> str:
    """Without case, accents, emphasis or line breaks."""
    return " ".join(folded(text).translate(_NO_EMPHASIS).split())


def line_of(event: Event) -> str:
    facts = event.facts
    worded = [facts.get(name) for name in CHAT_FACTS] if event.kind in CHAT else facts
    return "\t".join(map(searched, dict.fromkeys(_texts(worded))))


def is_typed(event: Event) -> bool:
    return event.kind in CHAT or "text" in event.facts


def _texts(fact: Any) -> Iterator[str]:
    if isinstance(fact, str):
        yield fact
    elif isinstance(fact, dict):
        yield from _texts([each for name, each in fact.items() if name not in UNWORDED_FACTS])
    elif isinstance(fact, list | tuple):
        for each in fact:
            yield from _texts(each)


def line_groups(rows: Iterable[Row]) -> list[LineGroup]:
    alike: dict[object, list[tuple[int, Event]]] = {}
    for row in rows:
        for event in events_in(row):
            audience = None if event.only is None else (event.only, repr(event.rights))
            alike.setdefault((event.kind, is_typed(event), audience), []).append((row.seq, event))
    return [_group(*zip(*each, strict=True)) for each in alike.values()]


def _group(seqs: tuple[int, ...], events: tuple[Event, ...]) -> LineGroup:
    first = events[0]
    rights = None if first.only is None or first.rights is None else dict(first.rights)
    gaps = [later - earlier for earlier, later in pairwise((0, *seqs))]
    text = "\n".join(map(line_of, events))
    return LineGroup(first.kind, is_typed(first), first.only, rights, gaps, text)
