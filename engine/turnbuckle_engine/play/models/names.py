from collections.abc import Iterable
from itertools import count


def distinct(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if someone has it already."""
    folded = {each.casefold() for each in taken}
    if name.casefold() not in folded:
        return name
    stem, _, last = name.rpartition(" ")
    stem = stem if stem and last.isdigit() else name
    numbered = (f"{stem[:55]} {number}" for number in count(2))
    return next(each for each in numbered if each.casefold() not in folded)
