"""Signature."""

from turnbuckle_engine.play import Answer, Label, Option

from ..characters.sheet import ATTRIBUTES
from ..state import HouseRules, SlayerPlay
from ..warrior import Shift, Warrior
from ..words import VOID, number, option, toggle, words
from . import stamina


def offer(me: Warrior, rules: HouseRules) -> Option:
    group = "slayer.group.first"
    if me.invoked or not me.void:
        reason = words("why.invoked" if me.invoked else "why.no_void")
        return option("signature", reason=reason, group=group)
    fields = (
        number(name, 0, me.void, int(name == "power"), cost={VOID: 1})
        if rules.signature == "stacked"
        else toggle(name, name == "power", cost={VOID: 1})
        for name in ATTRIBUTES
    )
    return option("signature", *fields, detail=words("detail.signature"), group=group)


def invoke(play: SlayerPlay, me: Warrior, answer: Answer) -> Label | None:
    """Boost the chosen attributes, or say why not."""
    points = {name: answer.number(name) for name in ATTRIBUTES}
    if not 1 <= sum(points.values()) <= me.void:
        return words("ask.signature_again", who=me, void=me.void)
    me.gain(void=-sum(points.values()))
    me.boost, me.invoked = Shift.model_validate(points), True
    me.refresh(me.boost.chi)
    kind = "slayer.signature" if me.sheet.signature else "slayer.signature_plain"
    play.tell(kind, who=me, text=me.sheet.signature, section="Signature")
    return None


def boosted(me: Warrior) -> bool:
    return any(vars(me.boost).values())


def fade(play: SlayerPlay, me: Warrior) -> None:
    if boosted(me):
        me.reset("boost")
        play.tell("slayer.fades", who=me, section="Signature")
        stamina.fit(play, me)
