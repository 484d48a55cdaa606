"""Dice as people type them in chat: `2d6+1`, `d%` or `4d6kh3`, and then perhaps a remark."""

import re
import unicodedata

from turnbuckle_engine.play import Refusal, Roll

MOST_DICE = 100
MOST_SIDES = 1000
_FLAGS = re.IGNORECASE | re.DOTALL | re.ASCII
_TERM = r"(?:\d{0,6}d(?:\d{1,6}|%)(?: ?(?:k[hl]|d[hl])\d{0,6}| ?k\d{1,6})?|\d{1,6})(?!\w)"
_FORMULA = re.compile(rf"[+-]?\s*{_TERM}(?:\s*[+-]\s*{_TERM})*", _FLAGS)
_MORE_FORMULA = r"[\s+-]|[*/x^<>=]+\s*[\d(]|\d*\s*d\s*[\d%]|[\d*/]*$"
_BEFORE_REMARK = re.compile(
    rf"$|\s*[#,:;]\s*|(?:\s*-\s*|\s+|(?=[\[(]|[^\x00-\x7f]))(?!{_MORE_FORMULA})", _FLAGS
)
"""A remark that could be a mistyped part of the formula needs a mark before it."""
_PART = re.compile(r"([+-]?)(?:(\d*)d(\d+|%)(?:(k[hl]?|d[hl])(\d*))?|(\d+))")
_SIGNS = {"\N{MINUS SIGN}": "-", "\N{MULTIPLICATION SIGN}": "*", "\N{DIVISION SIGN}": "/"}


def rolled(request: str, roll: Roll) -> tuple[dict[str, object], str]:
    """The facts of the roll, and its remark."""
    plain = "".join(map(_plain, request))
    found = _FORMULA.match(plain)
    gap = found and _BEFORE_REMARK.match(plain, found.end())
    if not (found and gap):
        raise Refusal("bad_roll")
    formula = "".join(found[0].lower().split())
    dice: list[dict[str, int]] = []
    total = 0
    for sign, count, die, rule, amount, constant in _PART.findall(formula):
        value = int(constant or 0)
        if die:
            sides, number = 100 if die == "%" else int(die), int(count or 1)
            if not (1 <= sides <= MOST_SIDES and len(dice) + number <= MOST_DICE):
                raise Refusal("too_many_dice", dice=MOST_DICE, sides=MOST_SIDES)
            faces = [roll(sides) for _ in range(number)]
            kept = _kept(faces, rule, int(amount or 1))
            for place, face in enumerate(faces):
                mark = {} if place in kept else {"dropped": True}
                dice.append({"sides": sides, "value": face, **mark})
            value = sum(faces[place] for place in kept)
        total += -value if sign == "-" else value
    return {"formula": formula, "dice": dice, "total": total}, request[gap.end() :]


def _plain(character: str) -> str:
    """One character for another, so that the remark can be cut from the request as it was typed."""
    return _SIGNS.get(character) or unicodedata.normalize("NFKC", character)[0]


def _kept(faces: list[int], rule: str, amount: int) -> list[int]:
    """The places of the dice that count: a rule keeps or drops the highest or the lowest."""
    places = sorted(range(len(faces)), key=faces.__getitem__, reverse=not rule.endswith("l"))
    if not rule:
        return places
    return places[:amount] if rule.startswith("k") else places[amount:]
