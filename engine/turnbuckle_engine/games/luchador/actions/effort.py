"""The fatigue that an action will take for being physical, or for being chained (4.3.2, 6.5)."""

from turnbuckle_engine.play import Option

from ..rules.in_progress import Activation
from ..rules.overspending import Effort, Values
from . import attacking

PHYSICAL = frozenset((
    *attacking.HANDLERS, "armed", "signature", "continue", "slam", "adjust", "cover", "takedown",
    "escape", "shove", "evade", "climb", "smash", "douse", "scale_cage",
))  # fmt: skip
SPRINTING = ("sprint", "close_in")
"""An exceptional sprint is free, and so is a walk."""


def effort(active: Activation, option: Option, values: Values) -> Effort:
    kind = option.id.partition("-")[0]
    checked = option.rung is not None if kind == "stand" else kind in PHYSICAL
    physical = checked and not values.get("slowly")
    follows = active.follow_up and kind != "stop"
    stepped = values.get("chain", bool(values.get("run") or values.get("fall")))
    return Effort(
        certain=(physical and not active.physical) + (follows and not active.chained),
        possible=(kind in SPRINTING and not active.physical)
        + (bool(stepped) and not (follows or active.chained)),
    )
