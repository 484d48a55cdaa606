"""The zip container, whose checksums show damage, and the manifest that says what it holds."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from msgpack import UnpackException
from pydantic import ValidationError

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.play.models.refusal import invalid
from turnbuckle_server.archive.value_limits import bounded_json

VERSION = 1
MANIFEST = "manifest.json"
MAX_MANIFEST_BYTES = 16 * 1024 * 1024
# What zipfile, json and msgpack raise on bytes that are not what they claim to be.
UNREADABLE = (
    *(BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(ValueError, TypeError, OverflowError, UnpackException),
)


def damaged(problem: str, **params: str) -> Refusal:
    return Refusal("archive_damaged", problem=problem[:200], **params)


def write_manifest(archive: ZipFile, kind: str, **fields: object) -> None:
    archive.writestr(MANIFEST, json.dumps({"turnbuckle": kind, "version": VERSION, **fields}))


@contextmanager
def reading(file: IO[bytes], kind: str) -> Iterator[tuple[ZipFile, dict[str, Any]]]:
    """Open an archive and its manifest. Whatever cannot be read in the block is a refusal."""
    try:
        with ZipFile(file) as archive:
            # In a backup that has lost its end, zipfile finds the last table's own zip instead.
            if archive.filelist and archive.filelist[0].header_offset:
                raise BadZipFile("its index is missing")
            yield archive, _manifest(archive, kind)
    except ValidationError as error:
        raise damaged("{field}: {problem}".format_map(invalid(error).params)) from error
    except UNREADABLE as error:
        raise damaged(
            f"it is cut short, altered, or another kind of file ({error})", why="unreadable"
        ) from error


def member(archive: ZipFile, name: str) -> bytes:
    """Never unpacks more than the size that the archive declares."""
    with open_member(archive, name) as opened:
        return opened.read(archive.getinfo(name).file_size + 1)


def open_member(archive: ZipFile, name: str) -> IO[bytes]:
    if name not in archive.NameToInfo:
        raise damaged(f"{name} is missing")
    if archive.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise damaged(f"{name} is packed in an unknown way")
    return archive.open(name)


def _manifest(archive: ZipFile, kind: str) -> dict[str, Any]:
    if any(i.filename == MANIFEST and i.file_size > MAX_MANIFEST_BYTES for i in archive.filelist):
        raise damaged(f"{MANIFEST} is too large")
    match json.loads(bounded_json(member(archive, MANIFEST))):
        case {"version": int(version)} if version > VERSION:
            raise Refusal("archive_newer")
        case {"turnbuckle": str(found), "version": int(), **fields}:
            if found != kind:
                raise damaged(f"it holds a {found}, and a {kind} is needed here")
            return {str(name): value for name, value in fields.items()}
    raise damaged(f"{MANIFEST} is not Turnbuckle's")
