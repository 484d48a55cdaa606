"""Making room in a table, by deleting some of its closed parts."""

import asyncio
from collections.abc import Callable

from turnbuckle_server.store.blobs import Blobs
from turnbuckle_server.store.contract import Rows
from turnbuckle_server.store.encoding.layout import Part, read_index
from turnbuckle_server.store.encoding.segments import counted_size, pack_segment, read_segment
from turnbuckle_server.store.log import Tail, read_tail
from turnbuckle_server.store.sealing import SEALED_FIELDS, Sealed, current_receipts

Rewrite = Callable[[Rows], Rows]


async def delete_oldest(blobs: Blobs, table: str) -> None:
    """Half by size. The last closed part stays, since the spectators' delay may need it."""
    while True:
        tail = await read_tail(blobs.backend, table, *SEALED_FIELDS, last=0)
        sealed = Sealed(tail.fields)
        index = sealed.index
        excess = sum(part.size for part in index.history) / 2
        while excess > 0 and index.history[1:]:
            excess -= index.history.pop(0).size
            index.start = index.history[0].first
        index.deletions += 1
        index.fights = [part for part in index.fights if part.last >= index.start]
        index.strikes = [part for part in index.strikes if part.last >= index.start]
        if await _store(blobs, table, tail, sealed):
            return


async def forget_old_receipts(blobs: Blobs, table: str) -> None:
    index = read_index((await read_tail(blobs.backend, table, "index", last=0)).fields["index"])
    if current_receipts(index) != index.receipts:
        tail = await read_tail(blobs.backend, table, *SEALED_FIELDS, last=0)
        sealed = Sealed(tail.fields)
        sealed.set_receipts(sealed.fields["receipts"], tail.seal.seq)
        await _store(blobs, table, tail, sealed)


async def rewrite_history(blobs: Blobs, table: str, rewrite: Rewrite) -> None:
    """One part at a time, each by one write, so that play and sealing go on meanwhile."""
    tail = await read_tail(blobs.backend, table, "index", last=0)
    for part in read_index(tail.fields["index"]).history:
        data = await asyncio.to_thread(_rewritten, await blobs.part(table, part), rewrite)
        if data is not None:
            await _replace(blobs, table, part, data)


def _rewritten(data: bytes, rewrite: Rewrite) -> bytes | None:
    before = read_segment(data)
    return None if (after := rewrite(before)) == before else pack_segment(after)


async def _replace(blobs: Blobs, table: str, part: Part, data: bytes) -> None:
    while True:
        tail = await read_tail(blobs.backend, table, *SEALED_FIELDS, last=0)
        sealed = Sealed(tail.fields)
        if part not in (parts := sealed.index.history):
            return
        smaller = sealed.part("history", part.first, part.last, data, counted_size(data))
        parts[parts.index(part)] = smaller
        sealed.index.deletions += 1
        if await _store(blobs, table, tail, sealed):
            return


async def _store(blobs: Blobs, table: str, tail: Tail, sealed: Sealed) -> bool:
    fields = sealed.finish(tail.seal.seq)
    changed = {name: fields[name] for name in ("index", "seal")} | sealed.blob_fields()
    expect = {"seal": tail.fields["seal"]}
    written = await blobs.backend.write(table, changed, expect=expect, makes_room=True)
    if written:
        await blobs.remove_unlisted(table)
    return written
