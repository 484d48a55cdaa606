"""An answer to every kind of prompt, and the seats' standing answers."""

from collections.abc import Mapping

from turnbuckle_engine.play import Answer, Prompt, Roll, Stage

from ..state import SlayerWorld
from .tactics import Tactician

HABITS = {
    "counter": ("ask", "never"),
    "stance": ("ask", "always", "never"),
    "respond": ("ask", "match", "best"),
}


def subject(prompt: Prompt) -> str:
    return prompt.key.rpartition("/")[2].partition("#")[0]


def choose(world: SlayerWorld, stage: Stage, prompt: Prompt, roll: Roll) -> Answer:
    enabled = [each.id for each in prompt.options if each.enabled]
    if subject(prompt) in ("act", "counter"):
        return Tactician(world, stage, prompt).answer()
    if subject(prompt) == "respond":
        return _best_response(prompt)
    if prompt.key.startswith(("vote", "tie")):
        return Answer(option=enabled[roll(len(enabled)) - 1 if len(enabled) > 1 else 0])
    return Answer(option=next((id for id in ("fight", "retake") if id in enabled), enabled[0]))


def _best_response(prompt: Prompt) -> Answer:
    """The match comes first, and then the better ratings from the highest down."""
    return Answer(option=prompt.options[:2][-1].id)


def by_habit(habits: Mapping[str, str], prompt: Prompt) -> Answer | None:
    match subject(prompt), habits.get(subject(prompt)):
        case "counter", "never":
            return Answer(option="decline")
        case "stance", "always" | "never" as habit:
            return Answer(option="spend" if habit == "always" else "save")
        case "respond", "match":
            return Answer(option=prompt.options[0].id)
        case "respond", "best":
            return _best_response(prompt)
    return None
