"""A sensible answer to any prompt, weighed from the odds that the prompt itself shows."""

from turnbuckle_engine.play import Answer, Prompt, Roll, World

from ..fighter import Combatant
from ..state import Match
from . import reactions, tactics


def answer(world: World[Combatant, Match], prompt: Prompt, roll: Roll) -> Answer:
    me = world.fighters.get(prompt.who or "")
    if me and prompt.offers("take"):
        return reactions.react(world, me, prompt)
    if me and prompt.offers("keep"):
        return reactions.second_chance(me, prompt)
    if me and prompt.declaration:
        return tactics.act(world, me, prompt, roll)
    enabled = (option for option in prompt.options if option.enabled)
    return Answer(option=next(enabled, prompt.options[0]).id)
