"""Recognises uploaded music, which is kept as it came. A track's id ends in its format."""

from io import BytesIO

from tinytag import TinyTag, TinyTagException

from turnbuckle_engine.play import Refusal

MAX_MEGABYTES = 10
MAX_MINUTES = 60
MEDIA_TYPES = {"mp3": "audio/mpeg", "ogg": "audio/ogg", "m4a": "audio/mp4"}
PLAYABLE = {
    "mp3": ("audio/mpeg",),
    "ogg": ('audio/ogg; codecs="vorbis"', 'audio/ogg; codecs="opus"'),
    "m4a": ('audio/mp4; codecs="mp4a.40',),
}
"""How the types begin that browsers can decode."""


def recognised(data: bytes) -> str:
    """Its format, which is a key of `MEDIA_TYPES`."""
    try:
        found = TinyTag.get(file_obj=BytesIO(data), tags=False)
    except TinyTagException as error:
        raise Refusal("not_music") from error
    kinds = (name for name, types in PLAYABLE.items() if (found.mime_type or "").startswith(types))
    if (format := next(kinds, None)) is None or not found.duration:
        raise Refusal("not_music")
    if not 1 <= found.duration <= MAX_MINUTES * 60:
        raise Refusal("music_length", seconds=int(found.duration), limit=MAX_MINUTES)
    return format


def format_of(track: str) -> str | None:
    format = track.rpartition("_")[2]
    return format if format in MEDIA_TYPES else None
