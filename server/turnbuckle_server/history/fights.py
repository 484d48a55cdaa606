"""Where each fight lies in a table's history."""

from bisect import bisect_right
from dataclasses import dataclass

from msgspec.structs import asdict

from turnbuckle_server.history.rows import View
from turnbuckle_server.store import Store
from turnbuckle_server.store.contract import Row
from turnbuckle_server.store.encoding.fight_marks import FightMark, read_mark

NAMED = 3


@dataclass
class Fight:
    number: int
    first: int
    start: FightMark
    last: int | None = None
    end: FightMark | None = None
    """The end that stands."""
    undone: bool = False

    def listing(self) -> dict[str, object]:
        ending = self.end.fight if self.end else {}
        by = "id" if self.start.fight["free_for_all"] else "side"
        sides = _sides((_entrants(self.end) if self.end else {}) | _on_stage(self.start), by)
        return {
            "id": str(self.number),
            "title": " vs ".join(map(_team, sides)),
            "sides": sides,
            "began": self.start.at,
            "over": self.last is not None,
            "winner": ending.get("winner"),
            "result": ending.get("result"),
        }


class FightIndex:
    """An open table's fights. It reads each mark once, so asking costs the same for any number."""

    def __init__(self, store: Store, table: str) -> None:
        self._store = store
        self._table = table
        self._marks: list[Row] = []
        self._read_to = -1
        self._latest: tuple[int, dict[str, Fight]] = (0, {})

    async def version(self, last: int) -> int:
        """How many marks there are up to `last`. The fights differ only when this does."""
        while last > (read_to := self._read_to):
            marks = await self._store.fight_marks(self._table, read_to + 1, last)
            if self._read_to == read_to:
                self._marks, self._read_to = self._marks + marks, last
        return bisect_right(self._marks, last, key=lambda mark: mark.seq)

    async def until(self, last: int) -> dict[str, Fight]:
        """By id, oldest first. An undo can reopen a fight that was over, or take back its start."""
        if (version := await self.version(last)) != self._latest[0]:
            fights: dict[int, Fight] = {}
            for row in self._marks[:version]:
                _note(fights, row.seq, read_mark(row))
            self._latest = version, {str(n): each for n, each in fights.items() if not each.undone}
        return self._latest[1]


def _note(fights: dict[int, Fight], seq: int, mark: FightMark) -> None:
    number = mark.fight["number"]
    if following := fights.get(number + 1):
        following.undone = True
    fight = fights.get(number)
    if mark.fight["status"] != "running":
        # A pin can change the result of a fight that stays over.
        if fight and not (fight.end and fight.end.fight.get("result") == mark.fight.get("result")):
            fight.last, fight.end = seq, mark
    elif fight is None or fight.undone:
        # A redo tells nothing again, so the first attempt stays within reach.
        fights[number] = Fight(number, fight.first if fight else seq, mark)
    else:
        fight.last = fight.end = None


def _entrants(end: FightMark) -> dict[str, View]:
    """A fight that ended under format 1 has no result."""
    result = end.fight.get("result")
    return {each["id"]: each for each in result["entrants"]} if result else _on_stage(end)


def _on_stage(mark: FightMark) -> dict[str, View]:
    return {each.id: asdict(each) for each in mark.on_stage}


def _sides(fighters: dict[str, View], by: str) -> list[list[str]]:
    sides: dict[str, list[str]] = {}
    for fighter in sorted(fighters.values(), key=lambda fighter: fighter["rank"]):
        if not fighter.get("sidelined"):
            sides.setdefault(fighter[by], []).append(fighter["name"])
    return list(sides.values())


def _team(names: list[str]) -> str:
    return " & ".join(names[:NAMED]) + (f" +{len(names) - NAMED}" if names[NAMED:] else "")
