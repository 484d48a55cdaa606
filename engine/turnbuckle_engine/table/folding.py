"""Text as it is searched and sorted."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")


def folded(text: str) -> str:
    """Without case or accents."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()


def name_order(name: str) -> str:
    """A key that sorts as a reader would: "2." before "10.", and "Ángel" among the As."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), folded(name))
