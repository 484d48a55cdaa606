"""A page of the feed: the events that still stand, as one viewer could hear them."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import NamedTuple

from turnbuckle_server.history.rows import read_events, seen_events
from turnbuckle_server.history.selection import PageRequest, Selection
from turnbuckle_server.history.strikes import Strikes
from turnbuckle_server.store import Store
from turnbuckle_server.store.encoding.strike_marks import read_strikes

SeenEvents = list[dict[str, object]]


class FeedPage(NamedTuple):
    """`before` and `after` fetch the pages beside it, and `seq` is where the history ends."""

    events: SeenEvents
    before: int | None
    after: int | None
    seq: int


async def feed_page(store: Store, selection: Selection, asked: PageRequest, end: int) -> FeedPage:
    """It holds whole changes. With `after` it is the oldest that follow, or else the newest."""
    backwards = asked.after is None
    first = 0 if asked.after is None else asked.after + 1
    last = end if asked.before is None else min(end, asked.before - 1)
    marks = await store.strike_marks(selection.table.header.id, first, end)
    strikes = Strikes((row.seq, read_strikes(row)) for row in reversed(marks))
    changes, count, edge, more = list[SeenEvents](), 0, 0, False
    async with aclosing(_changes(store, selection, strikes, first, last, backwards)) as found:
        async for seq, events in found:
            if more := count >= asked.limit:
                break
            changes.append(events)
            count, edge = count + len(events), seq
    events = [event for each in (reversed(changes) if backwards else changes) for event in each]
    if backwards:
        return FeedPage(events, edge if more else None, last if last < end else None, end)
    return FeedPage(events, first, edge if more else None, end)


async def _changes(
    store: Store, selection: Selection, strikes: Strikes, first: int, last: int, backwards: bool
) -> AsyncGenerator[tuple[int, SeenEvents]]:
    table, viewer = selection.table, selection.viewer
    segments = store.indexed_events(table.header.id, first, last, backwards=backwards)
    async with aclosing(segments):
        async for segment in segments:
            seqs = [seq for seq in selection.candidates(segment.groups) if first <= seq <= last]
            rows = dict(segment.read_rows()) if seqs else {}
            for seq in sorted(seqs, reverse=backwards):
                told = read_events(seq, rows[seq])
                chosen = [
                    event
                    for place, event in enumerate(told.events)
                    if selection.includes(event) and strikes.stands(seq, place, event)
                ]
                if seen := seen_events(table, viewer, told._replace(events=chosen)):
                    yield seq, seen
            # A long search must not hold up play.
            await asyncio.sleep(0)
