"""The words that a narration uses for whoever it brings on. It is a guess, which can be edited."""

import re
from itertools import takewhile

from turnbuckle_engine.play.models.model import NAME_LIMIT

from ..data import table

SINGULAR, OTHERS, LINKS = (
    frozenset(table("naming")[part].split()) for part in ("singular", "others", "links")
)
MOST_WORDS = 4
_QUOTED = re.compile(r'["“«「]([^"”»」]+)')
_WORD_OR_MARK = re.compile(r"\w+(?:['\N{RIGHT SINGLE QUOTATION MARK}-]\w+)*|\S")


def foe_name(narration: str) -> str:
    """What it puts in quotes, or else its first run of words that could be a name."""
    quoted = _QUOTED.search(narration)
    name = " ".join(quoted[1].split() if quoted else _first_phrase(narration))
    return (name[:1].upper() + name[1:])[:NAME_LIMIT]


def _first_phrase(narration: str) -> list[str]:
    words = _WORD_OR_MARK.findall(narration)
    starts = (n for n, word in enumerate(words) if _fits(word) and word.lower() not in LINKS)
    start = next(starts, len(words))
    phrase = list(takewhile(_fits, words[start : start + MOST_WORDS]))
    single = start > 0 and words[start - 1].lower() in SINGULAR
    for place, word in enumerate(phrase[1:], 1):
        # After one foe, a word in -s is what they do. Several foes end with theirs.
        if single and _ends_in_s(word) and phrase[place - 1] not in LINKS:
            del phrase[place:]
            break
        if _ends_in_s(phrase[place - 1]) and word.islower() and not _ends_in_s(word):
            del phrase[place:]
            break
    return phrase[:-1] if phrase and phrase[-1] in LINKS else phrase


def _fits(word: str) -> bool:
    return word[0].isalpha() and word.lower() not in SINGULAR | OTHERS


def _ends_in_s(word: str) -> bool:
    """Neither `boss` nor `Wu's` does."""
    return re.search(r"[^\Ws]s$", word) is not None
