"""The builders of this game's labels, options and fields."""

from turnbuckle_engine.play import Builders, Label

ENERGY = "slayer.energy"
VOID = "slayer.void"

_build = Builders("slayer")
words, option, toggle, number = _build.word, _build.option, _build.toggle, _build.number
text, one_of, one_word_of, among = _build.text, _build.one_of, _build.one_word_of, _build.among


def verbatim(text: str) -> Label:
    return words("verbatim", text=text)
