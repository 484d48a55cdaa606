"""Loaded into a server as an extra game, this sets its clock back an hour while a file exists."""

import time
from pathlib import Path

from tests.support.seeded import GAME

__all__ = ["GAME"]

_true_time = time.time
time.time = lambda: _true_time() - 3600 * Path("clock-is-back").exists()
