"""Deciding, item by item, what a pack does to a table."""

from collections.abc import Callable, Iterator, Mapping
from hashlib import sha256
from typing import Any

from turnbuckle_engine.play import Refusal

from ..documents.imported_pack import ImportedPack
from ..documents.table import Table
from ..storage.migrations import require_known
from .fighters import one_by_one
from .items import digest, digest_here
from .links import UPLOADS, relinked, upload_key
from .making import own_pack_id, players_fighters
from .shapes import KINDS, Fate, Heading, Kind, Pack

PACK_LIMIT = 100


def require_fit(heading: Heading, game: str) -> None:
    require_known(heading.format)
    if heading.game != game:
        raise Refusal("pack_other_game", game=heading.game)


class Plan:
    """`pictures` gives each picture's id at the table, which follows from its bytes."""

    def __init__(
        self,
        table: Table,
        pack: Pack,
        pictures: Mapping[str, str],
        new_id: Callable[[], str],
        restore: bool,
    ) -> None:
        require_fit(pack.heading, table.game.id)
        self.table, self.heading = table, pack.heading
        blank = ImportedPack(id=pack.heading.id, edition=0, items={})
        self.earlier = table.packs.get(blank.id, blank)
        if self.earlier is blank and len(table.packs) >= PACK_LIMIT:
            raise Refusal("too_many_packs", limit=PACK_LIMIT)
        pack = pack.replace(fighters=one_by_one(pack.fighters))
        pack = relinked(
            pack, lambda kind, id: pictures.get(upload_key(kind, id)) if kind in UPLOADS else id
        )
        self._theirs = players_fighters(table)
        self.digests: dict[tuple[Kind, str], str] = {}
        self.fates: dict[tuple[Kind, str], Fate] = {}
        self.ids: dict[tuple[str, str], str] = {}
        """Of the items that the table will hold."""
        for kind in KINDS:
            for key, item in getattr(pack, kind).items():
                self.digests[kind, key] = digest(item)
                id, fate = self._judge(kind, key)
                self.fates[kind, key] = "new" if restore and fate == "removed_here" else fate
                if self.fates[kind, key] != "removed_here":
                    self.ids[kind, key] = id or new_id()
        self.pack = relinked(pack, self._id_here)

    def changing(self, kind: Kind) -> Iterator[tuple[str, str, Any]]:
        """The key, the id and the item of each that is new or updated."""
        for key, item in getattr(self.pack, kind).items():
            if self.fates[kind, key] in ("new", "updated"):
                yield key, self.ids[kind, key], item

    def squad_id(self, key: str) -> str:
        if self._is_own():
            return key
        return sha256(f"{self.heading.id}/{key}".encode()).hexdigest()[:12]

    def _id_here(self, kind: str, key: str) -> str | None:
        return key if kind in UPLOADS else self.ids.get((kind, key))

    def _is_own(self) -> bool:
        return self.heading.id == own_pack_id(self.table)

    def _judge(self, kind: Kind, key: str) -> tuple[str | None, Fate]:
        here = getattr(self.table, kind)
        if self._is_own() and key in here:
            return key, "same"
        if (origin := self.earlier.items.get(f"{kind}/{key}")) is None:
            return None, "new"
        if (id := origin.id) not in here:
            return id, "removed_here"
        if origin.packed == self.digests[kind, key]:
            return id, "same"
        if self.heading.edition < self.earlier.edition:
            return id, "older"
        if id in self._theirs or digest_here(self.table, kind, id) != origin.placed:
            return id, "changed_here"
        return id, "in_fight" if self._in_fight(kind, id) else "updated"

    def _in_fight(self, kind: Kind, id: str) -> bool:
        table = self.table
        on_stage = table.fighters[id].present if kind == "fighters" else id == table.showing.scene
        return on_stage and table.state.status == "running"
