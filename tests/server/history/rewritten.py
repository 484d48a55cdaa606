"""The toy game after an upgrade that changes both what is shown and who has fallen."""

from tests.support.toy import Snowballs
from turnbuckle_engine.play import Frozen


class Edition(Frozen):
    rules: str = "second edition"


class Rewritten(Snowballs):
    def show_state(self, world, gm):
        return Edition()

    def fallen(self, fighter):
        return fighter.warmth < 2


GAME = Rewritten()
