"""A vampire's gaze, kiss and beast forms, and the holy symbol that drives her off (15)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Choice, Option

from ...asking.second_chances import make_check
from ...buttons import FATIGUE, among, button, one_of, word
from ...checks import Check, opposed
from ...conditions import Effect, EffectKind
from ...fighter import Combatant
from ...rules import grips, positions
from ...rules.damage import drain
from ...rules.in_progress import Activation
from ...state import Match
from ..situation import Handler, Situation

FORMS: tuple[EffectKind, ...] = ("bat", "wolf")


def options(here: Situation) -> Iterator[Option]:
    me = here.me
    if unholy := [foe for foe in here.foes if foe.has("forbidden") and not me.has("undead")]:
        target = here.targets(unholy, lambda foe: foe.level("presence"))
        check = _repelling(here.state, me)
        yield button("repel", target, here.heat_field(), check=check, group="strange")
    mortals = [foe for foe in here.foes if me.sheet.traits and not foe.has("undead")]
    if me.has("alluring_gaze") and (seen := list(filter(here.sees, mortals))):
        target = here.targets(seen, lambda foe: foe.level("determination"))
        yield button("gaze", target, check=_gazing(me), cost={FATIGUE: 1}, group="strange")
    meek = [foe for foe in mortals if foe is here.victim or foe.effect("enthralled", me)]
    if me.has("vampire_kiss") and (meek := [f for f in meek if any(f is n for n in here.near)]):
        yield button("kiss", among(meek))
    if me.has("beast_form") and not me.grappling:
        now = next((form for form in FORMS if me.effect(form)), "human")
        forms = (Choice(value=f, label=word(f"form.{f}")) for f in (*FORMS, "human") if f != now)
        yield button("transform", one_of("form", forms), group="strange")


def _gazing(me: Combatant) -> Check:
    return Check(me, "gaze", "presence", "15", excels=True)


def _gaze(active: Activation, answer: Answer) -> None:
    play, me, foe = active.play, active.me, active.target(answer)
    check = _gazing(me)
    check.difficulty, check.against = {"determination_level": foe.level("determination")}, foe
    active.owed += 1
    with play.involving(foe):
        result = make_check(play, check)
        if result.margin > 0:
            kind: EffectKind = "enthralled" if result.exceptional else "charmed"
            foe.add_effect(Effect(kind=kind, by=me.id, turns=result.margin + foe.acted))
            grips.release(play, foe)
            play.tell("luchador.afflicted", who=foe, by=me, what="charmed", section="15")
        else:
            play.tell("luchador.afflicted", who=foe, by=me, what="unbeguiled", section="15")


def _kiss(active: Activation, answer: Answer) -> None:
    play, me, foe = active.play, active.me, active.target(answer)
    if not me.grappling:
        positions.close_in(play, me, foe)
    play.tell("luchador.kisses", who=me, target=foe, section="15")
    foe.end_effects("charmed")
    drain(play, foe, 1, "vampire_woman")
    me.injury = max(0, me.injury - 1)


def _transform(active: Activation, answer: Answer) -> None:
    active.me.end_effects(*FORMS)
    for form in FORMS:
        if form == answer.text("form"):
            active.me.add_effect(Effect(kind=form))
    active.play.tell("luchador.transforms", who=active.me, form=answer.text("form"), section="15")


def _repelling(state: Match, me: Combatant) -> Check:
    return Check(me, "repel", "presence", "15", {"impiety": state.venue.impiety})


def _repel(active: Activation, answer: Answer) -> None:
    play, me, foe = active.play, active.me, active.target(answer)
    check = _repelling(play.state, me)
    check.difficulty = {**check.difficulty, "presence_level": foe.level("presence")}
    check.against = foe
    with play.involving(foe):
        result = active.roll(check)
        if not result.success:
            return
        will = make_check(play, Check(foe, "resist", "determination", "15", pace="free"))
        net = opposed(play, result, resistance=will)
        if net.success:
            foe.add_effect(Effect(kind="repelled", by=me.id, turns=max(1, net.margin) + foe.acted))
            if grips.grip_on(me, foe):
                grips.release(play, foe)
        what = "repelled" if net.success else "unmoved"
        play.tell("luchador.afflicted", who=foe, by=me, what=what, section="15")


HANDLERS: Mapping[str, Handler] = {
    "gaze": _gaze,
    "kiss": _kiss,
    "transform": _transform,
    "repel": _repel,
}
