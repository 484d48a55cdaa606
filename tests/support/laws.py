"""What must hold of any fight in any game, whatever is done in the middle of its actions."""

import math
from collections import defaultdict

EARNED = {
    "luchador.heat": lambda e: ("heat", e.facts["heat"]),
    "luchador.burns": lambda e: ("heat", -e.facts["heat"]),
    "slayer.fails_for_void": lambda e: ("void", 1),
    "slayer.complication": lambda e: ("void", 1),
    "slayer.simplification": lambda e: ("void", -1),
    "slayer.signature": lambda e: ("void", -1),
    "slayer.signature_plain": lambda e: ("void", -1),
    "slayer.void_given": lambda e: ("void", e.facts["points"]),
    "slayer.void_taken": lambda e: ("void", -e.facts["points"]),
    "slayer.insight_given": lambda e: ("insight", e.facts["points"]),
    "slayer.insight_taken": lambda e: ("insight", -e.facts["points"]),
    "luchador.overspends": lambda e: ("loss", e.facts["loss"]),
    "luchador.suffers": lambda e: ("loss", e.facts["loss"]),
    "luchador.shakes_off": lambda e: ("loss", -e.facts["healed"]),
    "cocoa": lambda e: ("warmth", e.working[0].value),
}
"""What each event gives to the fighter that it is about."""
SUFFERED = {"luchador.hurt": ("loss", "injury")}
"""The facts that an event adds to its target's resources of the same name."""
UNTOLD = {"luchador.no_sells", "luchador.rises_again", "luchador.fall"}
"""These give back vitality without saying how much."""
RESOURCES = {
    "luchador": {"heat": 999, "injury": 999, "loss": 999},
    "slayer": {"void": 999, "insight": 999},
    "toy": {"warmth": 9},
}
"""With the most that each can be."""
DOING_NOTHING = {"luchador": {"stop"}, "slayer": {"decline", "pass"}, "toy": {"wait"}}
ANNOUNCEMENTS = {"slayer.declares", "slayer.declares_at"}


def standing(events):
    """The events that no undo, pin or take-back has struck, as the feed works them out."""
    struck, kept, found = {}, {}, []
    for event in reversed(events):
        facts = event.facts
        if struck.get(event.step) or event.index >= kept.get(event.action, event.index + 1):
            continue
        if event.kind == "table.retracted":
            kept[facts["action"]] = min(kept.get(facts["action"], facts["keep"]), facts["keep"])
        elif event.kind in ("table.undone", "table.redone", "table.replaced"):
            struck.setdefault(facts["step"], event.kind != "table.redone")
        found.append(event)
    return found[::-1]


def _gains(event):
    facts = event.facts
    if event.kind in EARNED:
        yield facts["who"]["id"], *EARNED[event.kind](event)
    elif event.kind in SUFFERED:
        yield from ((facts["target"]["id"], name, facts[name]) for name in SUFFERED[event.kind])
    elif event.kind == "hits":
        yield facts["target"]["id"], "warmth", -1
    elif event.kind == "table.edited" and facts["who"] and type(facts["after"]) is int:
        name = facts["what"]["code"].partition(".value.")[2]
        yield facts["who"]["id"], name, facts["after"] - facts["before"]


TOKEN_WIDTH = 2.7


def nobody_is_moved_onto_another(before, after):
    """People may drag a token anywhere. The rules never put one on top of another."""
    tokens = {each.id: (each.x, each.y) for each in after.stage.tokens() if not each.hidden}
    for id, place in tokens.items():
        was = before.pieces.get(id)
        if was is None or (was.x, was.y) != place:
            covered = [k for k, other in tokens.items() if math.dist(place, other) < TOKEN_WIDTH]
            assert covered == [id], place


class Laws:
    """Shown each commit, from just before a fight."""

    def __init__(self, game):
        self.game = game
        self.events = []
        self.start = {}
        self.took_part = set()
        self.declarations = defaultdict(dict)

    def check(self, before, change):
        after = change.table
        if "running" not in (before.state.status, after.state.status):
            return
        if self.took_part:
            self.events += change.events
        else:
            self.start = {
                (each.id, name): getattr(each, name)
                for each in after.fighters.values()
                for name in RESOURCES[self.game.id]
            }
        if after.state.status == "running":
            self.took_part |= {e.id for e in after.world.present if not self.game.sidelined(e)}
        self._follow_retractions(change.events)
        told = standing(self.events)
        self.resources_add_up(after, told)
        self.energy_stays_within_chi(after)
        self.nobody_out_is_asked(after)
        step = after.steps.get(str(change.step))
        answered = step and step.kind == "answer" and step.cause.answered
        prompt = next((p for p in before.prompts.open if answered and p.key == answered[0]), None)
        if prompt and not prompt.aside:
            nobody_is_moved_onto_another(before, after)
            if not answered[1].flag("fresh"):
                self.those_who_sit_out_are_left_alone(before, after)
            if prompt.declaration:
                self.declarations[before.action.number][prompt.key] = prompt.who, before.action.told
        if step and step.kind != "pin" and after.action.number > before.action.number:
            answers = before.action.journal.answers | dict([answered] if prompt else [])
            self.declarations_end_in_events(before.action.number, answers, after, told)

    def _follow_retractions(self, events):
        """What is told again may come earlier than it did, if something before it drops out."""
        for facts in (each.facts for each in events if each.kind == "table.retracted"):
            declared = self.declarations[facts["action"]]
            for key, (id, told_before) in declared.items():
                declared[key] = id, min(told_before, facts["keep"])

    def resources_add_up(self, table, told):
        """One that has run into a limit is followed no further."""
        for event in (each for each in told if each.kind in UNTOLD):
            for id in [event.facts["who"]["id"]] if "who" in event.facts else table.fighters:
                self.start.pop((id, "loss"), None)
        totals = dict(self.start)
        for id, name, amount in (gain for event in told for gain in _gains(event)):
            if (id, name) in self.start:
                totals[id, name] += amount
                if not 0 <= totals[id, name] <= self._most(table.fighters.get(id), name):
                    del self.start[id, name]
        for id, name in self.start:
            if id in table.fighters:
                assert getattr(table.fighters[id], name) == totals[id, name], f"{name} of {id}"

    def _most(self, who, name):
        return who.vitality if who and name == "loss" else RESOURCES[self.game.id][name]

    def energy_stays_within_chi(self, table):
        """No event says what a move cost, so Energy cannot be added up."""
        for who in table.fighters.values() if self.game.id == "slayer" else ():
            assert 0 <= who.energy <= who.attribute("chi"), who.id

    def nobody_out_is_asked(self, table):
        if table.state.status == "running":
            for prompt in table.prompts.open:
                if prompt.who and not prompt.aside:
                    who = table.fighters[prompt.who]
                    assert who.present, prompt.key
                    assert not (self.game.fallen(who) or self.game.sidelined(who)), prompt.key
            assert self.game.contested(table.world) or not any(
                prompt.declaration for prompt in table.prompts.open
            ), "the fight is over, but play goes on"

    def those_who_sit_out_are_left_alone(self, before, after):
        for id in before.fighters.keys() - self.took_part:
            changed = after.fighters[id].differences(before.fighters[id])
            assert changed.keys() <= {"sidelined"}, changed

    def declarations_end_in_events(self, action, answers, after, told):
        """Unless its maker was taken out of the fight, or the fight was ended over their head."""
        for key, (id, told_before) in self.declarations[action].items():
            who = after.fighters.get(id)
            if key not in answers or answers[key].option in DOING_NOTHING[self.game.id]:
                continue
            if who is None or not who.present or self.game.fallen(who):
                continue
            since = [e for e in told if e.action == action and e.index >= told_before]
            named = (
                fact.get("id")
                for event in since
                for fact in event.facts.values()
                if isinstance(fact, dict) and event.kind not in ANNOUNCEMENTS
            )
            assert id in named or after.state.status != "running", (key, answers[key])
