"""Finding the luchador that a request is about, and bringing a new one to the table."""

from collections.abc import Iterator

from turnbuckle_engine.play import Actor, Answer, Option, Prompt, Refusal, label

from ..fighter import Combatant
from ..opponents.bestiary import SIDE as RUDOS
from ..sheet import Sheet
from ..state import Fight, LuchadorWorld, Match
from ..terms import Style
from .records import Career

HEROES = "Las Estrellas"
UNFINISHED = ("making", "submitted", "returned")
UNFINISHED_LIMIT = 20


def style_of(who: Combatant) -> Style:
    if who.sheet.style is None:
        raise Refusal("luchador_not_a_luchador", name=who.name)
    return who.sheet.style


def luchador(world: LuchadorWorld, actor: Actor, id: str) -> Combatant:
    """The actor's own luchador, once it is made and approved."""
    who = actor.own(world, id)
    style_of(who)
    if who.career.stage in UNFINISHED:
        raise Refusal("luchador_unfinished", name=who.name)
    return who


def readable(world: LuchadorWorld, actor: Actor, id: str) -> Combatant:
    """The fighter as the one who asks may know it: with only the identity that it wears."""
    who = world.fighter(id)
    if actor.plays(who):
        return who
    if who.secret:
        raise Refusal("not_your_fighter")
    sheet, career = who.sheet.replace(alias=None), who.career.replace(other_heat=0)
    if who.disguise:
        look = {"mask": who.disguise.mask, "unmasked": False, "quote": "", "signatures": ()}
        sheet, career = sheet.replace(**look, fame=who.fame), Career(stage=career.stage)
    return who.replace(name=who.shown_name, sheet=sheet, career=career)


def require_peace(state: Match) -> None:
    if state.status == "running":
        raise Refusal("luchador_mid_fight")


def require_free_name(world: LuchadorWorld, name: str, own: Combatant | None = None) -> None:
    others = (each for each in world.fighters.values() if each.visible and each is not own)
    if any(each.shown_name.casefold() == name.casefold() for each in others):
        raise Refusal("luchador_name_taken", name=name)


def enrol(
    play: Fight, actor: Actor, name: str, sheet: Sheet, career: Career, scene: str | None
) -> Combatant:
    """A newcomer sits on the bench, in everyone's sight, so nobody can roll twice unseen."""
    everyone = list(play.fighters.values())
    if not actor.gm:
        _require_room([each for each in everyone if actor.plays(each)], everyone)
    require_free_name(play.world, name)
    sides = (each.side for each in everyone if each.visible and not each.npc)
    side = next((each for each in sides if each != RUDOS), HEROES)
    return play.add(
        Combatant(name=name, side=side, sheet=sheet, career=career, benched=True, scene=scene)
    )


def _require_room(own: list[Combatant], everyone: list[Combatant]) -> None:
    for each in own:
        if each.career.stage in UNFINISHED:
            raise Refusal("luchador_unfinished", name=each.name)
    if sum(each.career.stage in UNFINISHED for each in everyone) >= UNFINISHED_LIMIT:
        raise Refusal("luchador_too_many_unfinished", limit=UNFINISHED_LIMIT)


def debut(play: Fight, who: Combatant) -> None:
    """Nobody walks into a running fight without the GM's word."""
    waits = who.benched and play.state.status == "running"
    who.career, who.benched = who.career.replace(stage="waiting" if waits else "ready"), waits
    play.tell("luchador.career.debut", who=who, style=who.sheet.style, section="3.4")


def entrance_prompts(world: LuchadorWorld) -> Iterator[Prompt]:
    for who in world.fighters.values():
        if who.career.stage == "waiting" and who.benched:
            yield Prompt(
                key=f"entrance/{who.id}",
                topic=label("luchador.ask.entrance", who=who),
                options=tuple(
                    Option(id=id, label=label(f"luchador.entrance.{id}"))
                    for id in ("send_in", "bench")
                ),
            )


def answer_entrance(play: Fight, id: str, answer: Answer) -> None:
    who = play.fighters[id]
    who.career, who.benched = who.career.replace(stage="ready"), answer.option == "bench"
    play.tell("table.benched" if who.benched else "table.added", who=who)


def tell_of(play: Fight, who: Combatant, kind: str, **facts: object) -> None:
    """Tell facts that are the fighter's own numbers, which a secret sheet keeps to its player."""
    if who.secret:
        play.whisper((who,), kind, who=who, **facts)
    else:
        play.tell(kind, who=who, **facts)
