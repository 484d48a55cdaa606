"""Standing answers, which spare a player the questions that they always answer alike."""

from collections.abc import Mapping, Sequence

from turnbuckle_engine.play import Answer, Prompt

HABITS: Mapping[str, Sequence[str]] = {
    "react": ("ask", "dodge", "block", "counter", "never"),
    "reroll": ("ask", "failures", "never"),
    "heat": ("ask", "never"),
    "stand": ("ask", "always"),
}
HEAT_OPTIONS = ("excel", "save_face", "beat_the_odds")


def by_habit(habits: Mapping[str, str], prompt: Prompt) -> Answer | None:
    if prompt.aside:
        return None
    if prompt.offers("take"):
        option = _reaction(habits.get("react", "ask"), prompt)
    elif prompt.offers("keep"):
        option = _second_chance(habits, prompt)
    elif thrifty := next(filter(prompt.offers, ("endure", "roll")), None):
        option = thrifty if habits.get("heat") == "never" else None
    else:
        rising = habits.get("stand") == "always" and prompt.options[0].id == "stand"
        option = "stand" if rising else None
    return Answer(option=option) if option else None


def _reaction(habit: str, prompt: Prompt) -> str | None:
    """Where the favourite is no use, the nearest thing to it is. None ever costs vitality."""
    if habit == "ask":
        return None
    wanted = () if habit == "never" else (habit, "dodge", "escape")
    safe = {each.id for each in prompt.options if each.enabled and not each.caveat()}
    return next((id for id in wanted if id in safe), "take")


def failed(prompt: Prompt) -> bool:
    """Whether the die that this prompt is about was a failure."""
    return prompt.topic.code.endswith((".failure", ".disaster"))


def _second_chance(habits: Mapping[str, str], prompt: Prompt) -> str | None:
    rerolls = habits.get("reroll", "ask")
    if prompt.offers("reroll") and rerolls == "failures" and failed(prompt):
        return "reroll"
    undecided = prompt.offers("reroll") and rerolls == "ask"
    tempted = habits.get("heat") != "never" and any(map(prompt.offers, HEAT_OPTIONS))
    return None if undecided or tempted else "keep"
