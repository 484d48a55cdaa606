"""What a table remembers of a pack, so that another edition knows what it may replace."""

from collections.abc import Mapping

from turnbuckle_engine.play import Id, Record


class Origin(Record, kw_only=True):
    id: Id
    """Of the scene, fighter or page at this table. The GM may have removed it since."""
    packed: str
    """A digest of it as the pack had it."""
    placed: str
    """A digest of it as it arrived. Another one now means that it has been changed here."""
    places: Mapping[Id, tuple[float, float]] = {}
    """Where the pack put a fighter's tokens, by this table's scenes."""


class ImportedPack(Record, kw_only=True):
    id: Id
    edition: int
    """The highest that was imported."""
    items: Mapping[str, Origin]
    """By `<kind>/<key>`."""
