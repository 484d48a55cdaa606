"""A pack's files, in a zip or in a folder. Sizes are checked before anything is unpacked."""

from collections.abc import Iterable
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from turnbuckle_engine.play import Refusal
from turnbuckle_server.archive.zips import MANIFEST, UNREADABLE, member
from turnbuckle_server.packs.layout import HEADING, LITTER
from turnbuckle_server.packs.parsing import Files
from turnbuckle_server.settings import MEGABYTE, Settings

FILE_LIMIT = 5000
TEXT_MB = 16
"""The room for a pack's text, beside its pictures and music."""
UPLOAD_FOLDERS = ("pictures/", "music/")
INDEX_ENTRY = b"PK\x01\x02"


def limit_mb(settings: Settings) -> int:
    return settings.picture_quota_mb + TEXT_MB


def zipped_files(data: bytes, limit: int) -> Files:
    """The pack may be inside one folder, as when that folder was zipped whole."""
    if data.count(INDEX_ENTRY) > FILE_LIMIT:
        raise Refusal("pack_too_dense")
    try:
        archive = ZipFile(BytesIO(data))
    except UNREADABLE as error:
        raise Refusal("pack_damaged") from error
    # Some of Windows' tools write a path with backslashes.
    named = {each.filename.replace("\\", "/"): each for each in archive.filelist}
    entries = {k: v for k, v in named.items() if not (k.endswith("/") or LITTER.search(k))}
    headings = [path for path in entries if f"/{path}".endswith(f"/{HEADING}")]
    if len(headings) != 1:
        raise Refusal("pack_is_a_table" if MANIFEST in entries else "not_a_pack")
    root = headings[0].removesuffix(HEADING)
    inside = {k.removeprefix(root): v for k, v in entries.items() if k.startswith(root)}
    require_size(((path, each.file_size) for path, each in inside.items()), limit)
    return {path: partial(_unpacked, archive, each) for path, each in inside.items()}


def _unpacked(archive: ZipFile, entry: ZipInfo) -> bytes:
    try:
        return member(archive, entry.filename)
    except (*UNREADABLE, Refusal) as error:
        raise Refusal("pack_damaged", cause="file", file=entry.filename[:120]) from error


def folder_files(folder: Path) -> Files:
    found = {each.relative_to(folder).as_posix(): each for each in sorted(folder.rglob("*"))}
    if HEADING not in found:
        raise Refusal("not_a_pack")
    return {k: v.read_bytes for k, v in found.items() if v.is_file() and not LITTER.search(k)}


def require_size(sizes: Iterable[tuple[str, int]], limit: int) -> None:
    text = total = 0
    for path, size in sizes:
        total += size
        text += 0 if path.startswith(UPLOAD_FOLDERS) else size
    if total > limit * MEGABYTE:
        raise Refusal("pack_too_large", limit=limit)
    if text > TEXT_MB * MEGABYTE:
        raise Refusal("pack_too_large", cause="text", limit=TEXT_MB)


def write_zip(file: IO[bytes], files: Iterable[tuple[str, bytes]]) -> None:
    with ZipFile(file, "a") as archive:
        for path, data in files:
            packing = ZIP_STORED if path.startswith(UPLOAD_FOLDERS) else ZIP_DEFLATED
            entry = ZipInfo(path)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, packing)
