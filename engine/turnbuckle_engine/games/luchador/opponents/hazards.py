"""What only the GM can know about a monster: fire, sunlight, rituals, hauntings, clones (15)."""

from collections.abc import Iterator, Mapping

from turnbuckle_engine.play import Answer, Choice, Option

from ..buttons import button, number, one_of, plain, titled, toggle, word
from ..campaign.records import WEEK, Career, Clone
from ..conditions import Effect, EffectKind
from ..fighter import Combatant
from ..heat import MOST
from ..state import Fight, LuchadorWorld
from ..terms import Trait
from . import rising
from .mummy import take_form
from .spawning import cloned, spawn

GROUP = "strange"
EXPOSURES: Mapping[str, tuple[Trait | None, Effect]] = {
    "ignite": ("flammable", Effect(kind="burning", amount=1)),
    "engulf": ("flammable", Effect(kind="burning", amount=2)),
    "sunlight": ("nocturnal", Effect(kind="sunlit")),
    "consecrate": ("forbidden", Effect(kind="holy_contact")),
    "submerge": (None, Effect(kind="swimming")),
}
"""Each with the trait that makes it matter."""
RELIEFS: Mapping[str, EffectKind] = {
    "extinguish": "burning",
    "shade": "sunlit",
    "desecrate": "holy_contact",
    "surface": "swimming",
    "unstake": "staked",
    "trigger": "commanded",
    "antidote": "poisoned",
    "hearten": "broken",
}
PLACINGS: tuple[EffectKind, ...] = ("caught", "clear")


def calls(world: LuchadorWorld, who: Combatant) -> Iterator[Option]:
    for id, (trait, effect) in EXPOSURES.items():
        if (trait is None or who.has(trait)) and effect not in who.effects:
            yield plain(id, GROUP)
    yield from (plain(id, GROUP) for id, kind in RELIEFS.items() if who.effect(kind))
    yield from rising.calls(world, who)
    if who.swarm:
        yield plain("disperse", GROUP)
    if any(map(_fills_an_area, world.present)):
        places = (titled(each, word(f"place.{each}")) for each in (*PLACINGS, "unruled"))
        yield button("place", one_of("place", places), group=GROUP)
    if who.has("essence"):
        yield button("ritual", number("presence_level", 1, 13, 3), group=GROUP)
    if who.sheet.style:
        yield plain("exorcise" if who.haunted or who.stolen_heat else "haunt", GROUP)
    makers = dict.fromkeys(each.side for each in world.fighters.values() if each.has("duplicator"))
    if makers:
        side = one_of("loyalty", (Choice(value=s, name=s) for s in {**makers, who.side: None}))
        weeks = number("weeks", 1, 52, 3)
        yield button("clone", side, toggle("servile", extra=False), weeks, group=GROUP)
    sides = dict.fromkeys(each.side for each in world.fighters.values() if each.side != who.side)
    if who.career.clone and sides:
        yield button("rebel", one_of("loyalty", (titled(s, s) for s in sides)), group=GROUP)


def _fills_an_area(who: Combatant) -> bool:
    powers = who.sheet.powers
    return bool(who.swarm) or who.has("vertigo_generator") or any(each.area for each in powers)


def _clone(play: Fight, who: Combatant, answer: Answer) -> None:
    servile, side = answer.flag("servile"), answer.text("loyalty")
    career = Career(clone=Clone(hours_left=answer.number("weeks") * WEEK, servile=servile))
    sheet = cloned(who.sheet, servile)
    if who.disguise:
        sheet = sheet.replace(mask=who.disguise.mask, unmasked=False, quote="")
    twin = Combatant(name=who.shown_name, side=side, sheet=sheet, career=career, npc=True)
    twin.hidden, twin.secret, twin.essence = not who.visible, who.secret, who.essence
    spawn(play, twin)


def make(play: Fight, who: Combatant, answer: Answer) -> None:
    call = answer.option
    if call == "clone":
        return _clone(play, who, answer)
    if call == "rise":
        return rising.rise(play, who, answer.text("loyalty"))
    if call in ("haunt", "exorcise"):
        who.haunted = call == "haunt"
        who.heat, who.stolen_heat = min(MOST, who.heat + who.stolen_heat), 0
        return play.whisper([who], "luchador.called", who=who, call=call, section="15")
    play.tell("luchador.called", who=who, call=call, section="15")
    if call in EXPOSURES:
        who.add_effect(EXPOSURES[call][1])
        if who.effect("swimming"):
            who.end_effects("burning")
    elif call in RELIEFS:
        who.end_effects(RELIEFS[call])
    elif call == "place":
        who.end_effects(*PLACINGS)
        who.effects += tuple(Effect(kind=each) for each in PLACINGS if each == answer.text("place"))
    elif call == "rebel":
        who.side = answer.text("loyalty")
    elif call == "disperse":
        who.swarm = None
    else:
        who.essence = min(who.stat("presence"), who.essence + answer.number("presence_level"))
        take_form(play, who)
    return None
