"""Storing a whole table at once, and reading one back.

A new table is filled in as a draft, which one write then puts in the place of any old one.
"""

import asyncio
import secrets
from contextlib import suppress

from turnbuckle_server.store.blobs import Blobs
from turnbuckle_server.store.contract import (
    SERIES,
    Contents,
    Head,
    Row,
    Segment,
    StoreDamaged,
    StoreDown,
)
from turnbuckle_server.store.encoding.layout import (
    BLOB,
    RECENT_EVENTS,
    Snapshot,
    listed,
    new_token,
    pack_snapshot,
    read_index,
)
from turnbuckle_server.store.encoding.packing import pack
from turnbuckle_server.store.encoding.segments import pack_segment, read_segment
from turnbuckle_server.store.log import read_tail, rows_of
from turnbuckle_server.store.opening import opened
from turnbuckle_server.store.sealing import SEALED_FIELDS, Sealed, current_receipts

RENEW_SECONDS = 2


async def store_id(blobs: Blobs) -> str:
    """Objects are kept under it, so that two stores which share a bucket collect only their own."""
    return await blobs.backend.keep("store-id", new_token())


async def folder_of(blobs: Blobs, table: str, draft: str) -> bytes:
    return f"{await store_id(blobs)}/{table}/{draft}".encode()


async def create(blobs: Blobs, table: str, contents: Contents, *, upgrading: bool) -> None:
    """An upgrade works on a full store, needs no object store, and never replaces a table."""
    backend, draft = blobs.backend, new_token()
    fields, parts = await asyncio.to_thread(_fields, contents)
    folder = fields["folder"] = await folder_of(blobs, table, draft)
    [replaced] = await backend.read(table, "folder", bulk=True)
    await backend.renew_draft(table, draft, makes_room=upgrading)
    renewing = asyncio.create_task(_keep_renewing(blobs, table, draft))
    try:
        count = len(fields)
        for name, data in {**contents.blobs, **parts}.items():
            if blobs.objects and not upgrading:
                await blobs.send(folder, name, data)
            else:
                await backend.fill_draft(table, draft, {BLOB + name: data}, makes_room=upgrading)
                count += 1
        await backend.fill_draft(table, draft, fields, makes_room=upgrading)
        await backend.publish_draft(table, draft, count, replace=not upgrading)
    except BaseException:
        renewing.cancel()
        with suppress(StoreDown):
            await discard(blobs, table, draft)
        raise
    renewing.cancel()
    if await discard(blobs, table, draft):
        await blobs.delete_folder(replaced)
    elif not upgrading:
        raise StoreDown("The store lost part of the table before it was whole.")


async def discard(blobs: Blobs, table: str, draft: str) -> bool:
    """Remove what is left of a draft, and say whether it had become the table."""
    await blobs.backend.discard_draft(table, draft)
    folder = await folder_of(blobs, table, draft)
    if not (published := await blobs.backend.read(table, "folder", bulk=True) == [folder]):
        await blobs.delete_folder(folder)
    return published


async def _keep_renewing(blobs: Blobs, table: str, draft: str) -> None:
    while True:
        await asyncio.sleep(RENEW_SECONDS)
        with suppress(StoreDown):
            await blobs.backend.renew_draft(table, draft, makes_room=True)


def _fields(contents: Contents) -> tuple[dict[str, bytes], dict[str, bytes]]:
    sealed, events = Sealed({}), list[Row]()
    for segment in contents.history:
        rows = read_segment(segment.data, [each for each in SERIES if each != "patches"])
        events = [*events, *rows["events"]][-RECENT_EVENTS:]
        sealed.add_segment(segment, close=segment is not contents.history[-1])
        sealed.add_marks(rows, segment.last)
    sealed.set_receipts(contents.receipts, contents.seq)
    sealed.fields["snapshot"] = pack_snapshot(Snapshot(dict(contents.documents), events))
    fields = {
        **sealed.finish(contents.seq),
        **listed(contents.documents),
        "files": pack({name: len(data) for name, data in contents.blobs.items()}),
        "head": pack(Head(contents.seq, secrets.token_hex(8))),
    }
    return fields, sealed.blobs


async def gather(blobs: Blobs, table: str) -> Contents:
    """A table as of one commit, though play goes on while it is read."""
    tail = await read_tail(blobs.backend, table, *SEALED_FIELDS)
    commits, index = tail.commits(), read_index(tail.fields["index"])
    now = opened(tail, commits)
    history = [Segment(p.first, p.last, await blobs.part(table, p)) for p in index.history]
    open_from = history[-1].last + 1 if history else 0
    history += [
        Segment(open_from, tail.seal.seq, tail.fields["open:history"]),
        Segment(tail.seal.seq + 1, tail.head.seq, pack_segment(rows_of(commits))),
    ]
    older = [await blobs.part(table, part) for part in current_receipts(index)]
    files = {name: await blobs.get(table, name) for name in await blobs.sizes(table)}
    if lost := [name for name in await blobs.sizes(table) if files.get(name, b"") is None]:
        raise StoreDamaged(f"its picture {lost[0]} is missing")
    return Contents(
        tail.head.seq,
        now.snapshot.documents,
        [segment for segment in history if segment.data],
        {name: data for name, data in files.items() if data is not None},
        b"".join([*older, now.receipts]),
    )
