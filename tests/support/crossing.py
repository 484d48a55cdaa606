"""A table with every role and every kind of secret, at which an intent is held to the laws."""

import contextlib
import random

from tests.support import intent_laws
from tests.support.intent_samples import SAMPLES, SECRET
from tests.support.random_play import random_answer
from tests.support.sitting import Sitting
from turnbuckle_engine.play import Refusal, plain
from turnbuckle_engine.table import Projector, Viewer


class Crossing(Sitting):
    """Ana plays a fighter and Ben none. While `private`, samples name only what they cannot see."""

    def __init__(self, game, seed):
        super().__init__(game, demo=True, seed=seed)
        self.rng, self.projector, self.private = random.Random(seed), Projector(), False
        self.ana = self.join("Ana", plays=self.table.world.present[0].name)
        self.ben = self.join("Ben")
        self.players = [self.ana, self.ben]
        self.co_gm = Viewer("gm", self.join("Cy").seat)
        self.send("promote", seat=self.co_gm.seat, gm=True)
        self._prepare_the_night()

    def _prepare_the_night(self):
        self.send("add_scene", id="inn", ready="ring", story={"text": "A quiet night"})
        self.send("show_scene", scene="inn")
        self.send("add_scene", id="lair", ready="warehouse", story={"text": "Dripping"})
        foe = {"luchador": "suit", "slayer": "archer"}[self.game.id]
        for scene in ("inn", "lair"):
            self.send("add_fighter", template=foe, count=2, scene=scene, hidden=scene == "inn")
            self.send("add_to_cast", scene=scene, name="Host")
            self.send("add_to_cast", scene=scene, name="Spy", hidden=True)
            self.send("write_page", id=scene, title=scene, text="A clue", secret=SECRET)
        self.send("share_page", page="inn", to="all")
        self.send("write_page", self.ana, title="Diary", text="Dear diary")
        self.send("add_fighter", template=min(self.game.ready_made()), offered=True, side="Spare")
        self.send("set_fighters", fighters=[self.newest], npc=False, benched=True)
        if self.game.has_belts:
            self.send("write_belt", id="gold", name="Gold")
            self.send("bill_fight", number=1, name="Final", belts=["gold"])

    def any(self, things):
        if not (things := list(things)):
            raise Refusal("nothing_to_pick")
        return self.rng.choice(things)

    def choose(self, private, public):
        self.named_in_private = self.private
        return self.any(private if self.private else public)

    def _split(self, things, is_private):
        things = list(things)
        return self.choose(filter(is_private, things), (t for t in things if not is_private(t)))

    def coin(self):
        return self.rng.random() < 0.5

    def word(self):
        return f"w{self.rng.getrandbits(32):08x}"

    def template(self):
        return self.any(sorted(self.game.ready_made()))

    @property
    def newest(self):
        return list(self.table.world.fighters)[-1]

    def _unseen(self, fighter):
        return not (fighter.visible or self.table.owner(fighter.id))

    def fighter(self, fits=bool):
        return self._split(filter(fits, self.table.world.fighters.values()), self._unseen).id

    def fighters(self):
        return list(dict.fromkeys([self.fighter(), self.fighter()]))

    def _unshown(self, scene):
        return scene != self.table.showing.scene

    def scene(self):
        return self._split(self.table.scenes, self._unshown)

    def story(self):
        return self._split((id for id, s in self.table.scenes.items() if s.story), self._unshown)

    def member(self):
        scene = self.story()
        return {"scene": scene, "member": self.any(self.table.scenes[scene].story.cast).id}

    def piece(self, kind):
        pieces = (each for each in self.table.pieces.values() if each.kind == kind)
        return self._split(pieces, lambda each: each.hidden or self._unshown(each.scene)).id

    def page(self):
        return self._split(self.table.pages.values(), lambda page: not page.readers)

    def prepare(self, kind):
        self.send(kind, **(fields := SAMPLES[self.game.id][kind](self)))
        return fields

    def cross(self, kind, private=False, tries=12):
        """Whether an intent of this kind was accepted. The table goes back afterwards."""
        start = self.table, self.stored, self.events
        for _ in range(tries):
            self.private, self.named_in_private, self.events = private, False, list(self.events)
            try:
                intent = {"kind": kind, **SAMPLES[self.game.id][kind](self)}
                if private and not self.named_in_private:
                    self.table, self.stored, self.events = start
                    return False
                change = self._from_anyone(intent)
            except Refusal:
                change = None
            if change:
                try:
                    intent_laws.check(self, intent, change)
                except AssertionError as error:
                    error.add_note(str(intent)[:400])
                    raise
                self.commit(change)
            self.table, self.stored, self.events = start
            if change:
                return True
        return False

    def _from_anyone(self, intent):
        """The first of them who may send it."""
        gms = self.rng.sample([self.gm, self.co_gm], 2)
        for sender in [*([] if self.private else [self.ana]), *gms]:
            if change := intent_laws.attempt(self, self.table, sender, intent):
                self.sender = sender
                return change
        return None

    def play_one(self):
        prompt = self.prompt
        with contextlib.suppress(Refusal):
            if self.rng.random() < 0.3 and any(each.enabled for each in prompt.options):
                return self.send(
                    "answer", prompt=prompt.id, **plain(random_answer(prompt, self.rng))
                )
        return self.send("auto", prompt=prompt.id)

    def play_to_mid_action(self, option=None):
        """Until something has been declared, and more is still to be answered."""
        if self.prompt.offers(option):
            self.answer(option)
        while not (self.state.status == "running" and self.table.action.declared):
            self.play_one()
