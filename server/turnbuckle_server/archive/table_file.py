"""One table as a zip file.

manifest.json             the version, the table's `seq` and the names of its blobs
documents.json            each document's JSON text, by name
receipts.bin              the records of applied intents; empty in an export
receipts.json             instead, in format 1: their ids
history/<series>.msgpack  a stream of `[seq, row]`
blobs/<name>              pictures
"""

import json
from collections.abc import Iterator
from typing import IO, Annotated, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import msgpack
import msgspec
from pydantic import BaseModel, Field, StringConstraints, TypeAdapter

from turnbuckle_engine.play import Refusal
from turnbuckle_server.archive.rows import check_row
from turnbuckle_server.archive.value_limits import bounded_json, require_bounded_documents
from turnbuckle_server.archive.zips import damaged, member, open_member, reading, write_manifest
from turnbuckle_server.settings import MEGABYTE
from turnbuckle_server.store.contract import SERIES, Contents, Row, Segment, Series, StoreDamaged
from turnbuckle_server.store.encoding.fight_marks import fight_marks
from turnbuckle_server.store.encoding.receipts import RECORD_BYTES, records_from_old
from turnbuckle_server.store.encoding.segments import read_segment, segments_of

MAX_ROW_BYTES = 64 * MEGABYTE
Seq = Annotated[int, Field(ge=0, le=10**12)]
DOCUMENTS = TypeAdapter(dict[str, str])
# Any number of these may be right, so they are read by a decoder that stops at the first fault.
RECEIPTS = msgspec.json.Decoder(dict[str, Annotated[int, msgspec.Meta(ge=0, le=10**12)]])
ROW = TypeAdapter(tuple[Seq, bytes])


class Manifest(BaseModel):
    seq: Seq
    blobs: set[Annotated[str, StringConstraints(pattern=r"^[\w./-]{1,128}$")]]


class Limits(NamedTuple):
    """In megabytes, unpacked. The history is never held whole, so it has a limit of its own."""

    history: int
    rest: int


def pack(contents: Contents, file: IO[bytes]) -> None:
    documents = {name: data.decode() for name, data in contents.documents.items()}
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        write_manifest(archive, "table", seq=contents.seq, blobs=list(contents.blobs))
        archive.writestr("documents.json", json.dumps(documents))
        archive.writestr("receipts.bin", contents.receipts)
        for series in SERIES:
            with archive.open(f"history/{series}.msgpack", "w", force_zip64=True) as rows:
                for segment in contents.history:
                    found = read_segment(segment.data, [series])[series]
                    rows.write(b"".join(map(msgpack.packb, found)))
        for name, data in contents.blobs.items():
            archive.writestr(f"blobs/{name}", data, ZIP_STORED)


def unpack(file: IO[bytes], limits: Limits | None) -> Contents:
    with reading(file, "table") as (archive, fields):
        if limits:
            _require_within(archive, limits)
        manifest = Manifest.model_validate(fields)
        texts = DOCUMENTS.validate_json(bounded_json(member(archive, "documents.json")))
        documents = {name: text.encode() for name, text in texts.items()}
        require_bounded_documents(documents.values())
        return Contents(
            manifest.seq,
            documents,
            _read_history(archive, manifest.seq),
            {name: member(archive, f"blobs/{name}") for name in manifest.blobs},
            _read_receipts(archive, manifest.seq),
        )


def _require_within(archive: ZipFile, limits: Limits) -> None:
    history = sum(
        each.file_size for each in archive.filelist if each.filename.startswith("history/")
    )
    rest = sum(each.file_size for each in archive.filelist) - history
    for size, limit in ((history, limits.history), (rest, limits.rest)):
        if size > limit * MEGABYTE:
            raise Refusal("archive_too_large", limit=limit)


def _read_history(archive: ZipFile, last: int) -> list[Segment]:
    history = list(segments_of({series: _read_rows(archive, series, last) for series in SERIES}))
    try:
        for segment in history:
            fight_marks(read_segment(segment.data, ["fights", "checkpoints"]))
    except StoreDamaged as error:
        raise damaged(f"in its checkpoints, {error.__cause__}") from error
    return history


def _read_rows(archive: ZipFile, series: Series, last: int) -> Iterator[Row]:
    name = f"history/{series}.msgpack"
    with open_member(archive, name) as packed:
        limits = {"max_array_len": 2, "max_map_len": 0, "max_buffer_size": MAX_ROW_BYTES}
        stream, read, before = msgpack.Unpacker(packed, **limits), 0, -1
        for pair in stream:
            row = Row(*ROW.validate_python(pair))
            check_row(series, row.data)
            if not before < row.seq <= last:
                raise damaged(f"its {series} are out of order")
            read, before = stream.tell(), row.seq
            yield row
    if read != archive.getinfo(name).file_size:
        raise damaged(f"its {series} are cut short")


def _read_receipts(archive: ZipFile, last: int) -> bytes:
    if "receipts.bin" not in archive.NameToInfo:
        return records_from_old(RECEIPTS.decode(member(archive, "receipts.json")), last)
    records = member(archive, "receipts.bin")
    if len(records) % RECORD_BYTES or len(records) > last * RECORD_BYTES:
        raise damaged("its receipts do not match its changes")
    return records
