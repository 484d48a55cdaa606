"""Dice as people type them in chat: `2d6+1`, and then perhaps a remark."""

import re
import unicodedata

from turnbuckle_engine.play import Refusal, Roll

MOST_DICE = 100
MOST_SIDES = 1000
_TERM = r"(?:\d{0,6}d\d{1,6}|\d{1,6})\b"
_REMARK = r"(?![dx]\s*\d)[^\s\d*/+,#-].*"
"""It cannot be mistaken for more of the formula."""
_FORMULA = re.compile(
    rf"([+-]?\s*{_TERM}(?:\s*[+-]\s*{_TERM})*)(?:\s*#\s*(.*)|(?:\s*[,-]\s*|\s+)({_REMARK}))?",
    re.IGNORECASE | re.DOTALL,
)
_PART = re.compile(r"([+-]?)(?:(\d*)d(\d+)|(\d+))")


def rolled(request: str, roll: Roll) -> dict[str, object]:
    found = _FORMULA.fullmatch(
        unicodedata.normalize("NFKC", request).replace("\N{MINUS SIGN}", "-")
    )
    if found is None:
        raise Refusal("bad_roll")
    formula = "".join(found[1].lower().split())
    dice: list[dict[str, int]] = []
    total = 0
    for sign, count, sides, constant in _PART.findall(formula):
        if sides and not (
            1 <= int(sides) <= MOST_SIDES and len(dice) + int(count or 1) <= MOST_DICE
        ):
            raise Refusal("too_many_dice", dice=MOST_DICE, sides=MOST_SIDES)
        faces = [roll(int(sides)) for _ in range(int(count or 1))] if sides else []
        dice += [{"sides": int(sides), "value": face} for face in faces]
        total += (-1 if sign == "-" else 1) * (sum(faces) + int(constant or 0))
    remark = found[2] or found[3] or ""
    return {"formula": formula, "dice": dice, "total": total, "text": remark}
