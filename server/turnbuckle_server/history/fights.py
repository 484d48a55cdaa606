"""Where each fight lies in a table's history."""

from dataclasses import dataclass

from turnbuckle_server.history.reader import HistoryReader
from turnbuckle_server.history.rows import View

NAMED = 3
# Each undo or redo of a start or an end is another change of status.
LATEST_STATUS_CHANGES = 16


@dataclass
class Fight:
    number: int
    first: int
    began: int
    fighters: dict[str, View]
    """Those on stage at the start, then those who had joined them by the end."""
    free_for_all: bool
    last: int | None = None
    winner: str | None = None
    undone: bool = False

    def listing(self) -> dict[str, object]:
        sides = _sides(self.fighters, by="id" if self.free_for_all else "side")
        return {
            "id": str(self.number),
            "title": " vs ".join(map(_team, sides)),
            "sides": sides,
            "began": self.began,
            "over": self.last is not None,
            "winner": self.winner,
        }


async def fights_until(history: HistoryReader, last: int, first: int = 0) -> dict[str, Fight]:
    """By id, oldest first. An undo can reopen a fight that was over, or take back its start."""
    fights: dict[int, Fight] = {}
    for seq in await history.rows("fights", first, last):
        for row in (await history.rows("checkpoints", seq, seq)).values():
            _note(fights, seq, row["at"], row["view"])
    return {str(number): fight for number, fight in fights.items() if not fight.undone}


async def latest_fight(history: HistoryReader, last: int) -> Fight | None:
    """It costs the same however long the table's history is."""
    rows = await history.store.latest(
        history.table, "fights", last=last, limit=LATEST_STATUS_CHANGES
    )
    fights = await fights_until(history, last, rows[0].seq) if rows else {}
    return next(reversed(fights.values()), None)


def _note(fights: dict[int, Fight], seq: int, at: int, view: View) -> None:
    number, status = view["fight"]["number"], view["fight"]["status"]
    if following := fights.get(number + 1):
        following.undone = True
    fight = fights.get(number)
    if status != "running":
        if fight and fight.last is None:
            fight.last, fight.winner = seq, view["fight"]["winner"]
            fight.fighters = _on_stage(view) | fight.fighters
    elif fight is None or fight.undone:
        # A redo tells nothing again, so the first attempt stays within reach.
        first = fight.first if fight else seq
        fights[number] = Fight(number, first, at, _on_stage(view), view["fight"]["free_for_all"])
    else:
        fight.last = fight.winner = None


def _on_stage(view: View) -> dict[str, View]:
    fighters = view["fighters"].items()
    return {id: each for id, each in fighters if not (each["benched"] or each["offstage"])}


def _sides(fighters: dict[str, View], by: str) -> list[list[str]]:
    sides: dict[str, list[str]] = {}
    for fighter in sorted(fighters.values(), key=lambda fighter: fighter["rank"]):
        if not fighter["sidelined"]:
            sides.setdefault(fighter[by], []).append(fighter["name"])
    return list(sides.values())


def _team(names: list[str]) -> str:
    return " & ".join(names[:NAMED]) + (f" +{len(names) - NAMED}" if names[NAMED:] else "")
