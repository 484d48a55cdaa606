"""Text as it is searched."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")


def folded(text: str) -> str:
    """Without case or accents."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()
