"""What the Overlord can make of a narration in the step that accepts it."""

from collections.abc import Iterator
from typing import cast, get_args

from turnbuckle_engine.play import Answer, Choice, Label, Option, Prop, Stage

from ..opposition import boosts, challenge
from ..state import Proposal, SlayerPlay, SlayerWorld, standing
from ..warrior import Warrior, Weakness
from ..words import among, one_of, one_word_of, option, text, words
from .foe_names import foe_name

AND = "slayer.group.and"
PROP_HEIGHTS = {"chair": 0, "staff": 0, "vase": 0, "sword": 0, "table": 3, "crate": 4, "barrel": 4}
BOOSTS_SHOWN = 12
FOES = get_args(challenge.Foe)


def offers(world: SlayerWorld, me: Warrior, proposal: Proposal) -> Iterator[Option]:
    npcs = [each for each in standing(world) if each.npc]
    and_yes = words("detail.and_yes")
    if proposal.kind == "complication":
        name = text("name", foe_name(proposal.text))
        for foe in FOES:
            yield option(f"spawn-{foe}", name, label=words(f"foe.{foe}"), detail=and_yes)
        yield from (_boost(each) for each in npcs[:BOOSTS_SHOWN] if boosts.boosts(each))
    if proposal.kind == "simplification":
        if frail := [each for each in npcs if len(each.weaknesses) < boosts.WEAKNESS_LIMIT]:
            effect = one_word_of("effect", "weakness", ("exposed", "hindered"))
            what = text("weakness", proposal.text)
            yield option("weaken", among(frail), effect, what, detail=and_yes)
        if me.disarmed:
            yield option("rearm", group=AND)
    looks = (Choice(value=look, label=Label(code=f"map.look.{look}")) for look in PROP_HEIGHTS)
    yield option("prop", one_of("look", looks), group=AND)


def _boost(npc: Warrior) -> Option:
    choices = [Choice(value=id, label=boosts.boost_name(npc, id)) for id in boosts.boosts(npc)]
    stats = [each for each in choices if each.value in npc.sheet.ratings]
    second = one_of("second", [Choice(value="none", label=words("boost.none")), *stats])
    fields = (one_of("boost", choices), *([] if npc.faceless else [second]))
    return Option(
        id=f"boost-{npc.id}", label=words("option.boost", who=npc), fields=fields, group=AND
    )


def follow(play: SlayerPlay, me: Warrior, proposal: Proposal, answer: Answer) -> None:
    action, _, id = answer.option.partition("-")
    match action:
        case "spawn":
            challenge.spawn(play, cast(challenge.Foe, id), answer.text("name"))
        case "boost":
            chosen = (answer.text("boost"), answer.text("second"))
            boosts.boost(play, play.fighters[id], *(e for e in chosen if e not in ("", "none")))
        case "weaken":
            what = answer.text("weakness").strip() or proposal.text
            weakness = Weakness.model_validate({"text": what, "effect": answer.text("effect")})
            boosts.weaken(play, play.fighters[answer.text("target")], weakness)
        case "rearm":
            me.disarmed = False
            play.tell("slayer.rearmed", who=me, section="Gun-Fu")
        case "prop":
            piece = play.new_id("piece")
            play.restage("prop", lambda stage: _prop(stage, me, piece, answer.text("look")))


def _prop(stage: Stage, me: Warrior, id: str, look: str) -> Iterator[Prop]:
    if token := stage.token(me):
        x, y = stage.room_beside(token, token.replace(id=id))
        height = PROP_HEIGHTS[look]
        yield Prop(
            id=id,
            scene=stage.scene.id,
            x=round(x, 2),
            y=round(y, 2),
            look=look,
            height=token.height + height if height else 0,
            portable=not height,
            breakable=look != "sword",
        )
