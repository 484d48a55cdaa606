"""One table as a zip file.

manifest.json             the version, the table's `seq` and the names of its blobs
documents.json            each document's JSON text, by name
receipts.json             the ids of applied intents; empty in an export
history/<series>.msgpack  a stream of `[seq, row]`
blobs/<name>              pictures
"""

import json
from io import BytesIO
from itertools import pairwise
from typing import Annotated
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import msgpack
import msgspec
from pydantic import BaseModel, Field, StringConstraints, TypeAdapter

from turnbuckle_engine.play import Refusal
from turnbuckle_server.archive.rows import check_row
from turnbuckle_server.archive.value_limits import bounded_json, require_bounded_documents
from turnbuckle_server.archive.zips import damaged, member, reading, write_manifest
from turnbuckle_server.settings import MEGABYTE
from turnbuckle_server.store.contract import SERIES, Contents, Row, Series, Store

PAGE = 500
# Redis's Lua writes a larger number with an exponent.
Seq = Annotated[int, Field(ge=0, le=10**12)]
DOCUMENTS = TypeAdapter(dict[str, str])
# Any number of these may be right, so they are read by a decoder that stops at the first fault.
RECEIPTS = msgspec.json.Decoder(dict[str, Annotated[int, msgspec.Meta(ge=0, le=10**12)]])
ROW = TypeAdapter(tuple[Seq, bytes])


class Manifest(BaseModel):
    seq: Seq
    blobs: set[Annotated[str, StringConstraints(pattern=r"^[\w./-]{1,128}$")]]


async def gather(store: Store, id: str, *, receipts: bool) -> Contents:
    """A table as of one commit, though play goes on while it is read."""
    head, documents = await store.load(id)
    blobs = {name: await store.blob(id, name) for name in await store.blob_sizes(id)}
    applied = await store.receipts(id) if receipts else {}
    return Contents(
        head.seq,
        documents,
        {series: await _all_rows(store, id, series, head.seq) for series in SERIES},
        {name: data for name, data in blobs.items() if data is not None},
        {receipt: seq for receipt, seq in applied.items() if seq <= head.seq},
    )


async def _all_rows(store: Store, id: str, series: Series, last: int) -> list[Row]:
    rows: list[Row] = []
    first = 0
    while page := await store.rows(id, series, first=first, last=last, limit=PAGE):
        rows += page
        first = page[-1].seq + 1
    return rows


def pack(contents: Contents) -> bytes:
    file = BytesIO()
    documents = {name: data.decode() for name, data in contents.documents.items()}
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        write_manifest(archive, "table", seq=contents.seq, blobs=list(contents.blobs))
        archive.writestr("documents.json", json.dumps(documents))
        archive.writestr("receipts.json", json.dumps(contents.receipts))
        for series in SERIES:
            rows = b"".join(map(msgpack.packb, contents.rows.get(series, ())))
            archive.writestr(f"history/{series}.msgpack", rows)
        for name, data in contents.blobs.items():
            archive.writestr(f"blobs/{name}", data, ZIP_STORED)
    return file.getvalue()


def unpack(file: bytes, limit_mb: int | None) -> Contents:
    with reading(BytesIO(file), "table") as (archive, fields):
        if limit_mb and sum(info.file_size for info in archive.filelist) > limit_mb * MEGABYTE:
            raise Refusal("archive_too_large", limit=limit_mb)
        manifest = Manifest.model_validate(fields)
        texts = DOCUMENTS.validate_json(bounded_json(member(archive, "documents.json")))
        documents = {name: text.encode() for name, text in texts.items()}
        require_bounded_documents(documents.values())
        return Contents(
            manifest.seq,
            documents,
            {series: _read_rows(archive, series, manifest.seq) for series in SERIES},
            {name: member(archive, f"blobs/{name}") for name in manifest.blobs},
            RECEIPTS.decode(member(archive, "receipts.json")),
        )


def _read_rows(archive: ZipFile, series: Series, last: int) -> list[Row]:
    packed = member(archive, f"history/{series}.msgpack")
    stream = msgpack.Unpacker(BytesIO(packed), max_array_len=2, max_map_len=0)
    rows, read = [], 0
    for pair in stream:
        rows.append(Row(*ROW.validate_python(pair)))
        check_row(series, rows[-1].data)
        read = stream.tell()
    if read != len(packed):
        raise damaged(f"its {series} are cut short")
    if any(a >= b for a, b in pairwise([*(row.seq for row in rows), last + 1])):
        raise damaged(f"its {series} are out of order")
    return rows
