"""Tables that were started from a pack, such as a shipped adventure's."""

from tests.support.packs import parsed, unzipped
from tests.support.sitting import Sitting
from turnbuckle_engine.games import installed_games
from turnbuckle_engine.table import Change
from turnbuckle_engine.table.packs.importing import start_from_pack
from turnbuckle_server.packs.adventures import shipped


def files_of(id, language="en"):
    return unzipped(shipped()[id].zipped(language))


def started(id, language="en", heroes=3):
    return started_from(files_of(id, language), heroes)


def started_from(files, heroes):
    """Its `players` have each claimed one of the first `heroes` on offer."""
    pack, paths = parsed(files, None)
    sitting = Sitting(installed_games()[pack.heading.game], seed=1)
    ids = {key: key.replace("/", "-") for key in paths}
    table = start_from_pack(sitting.table, pack, ids, sitting.context)
    sitting.stored = {}
    sitting.commit(Change(table, {**table.stored}, []))
    sitting.players = [sitting.join(f"Player {number}") for number in range(heroes)]
    for player, hero in zip(sitting.players, table.control.offered, strict=False):
        sitting.send("claim", player, fighter=hero)
    return sitting


def id_of(sitting, item):
    """The table's id for an item of its pack, such as `scenes/lair`."""
    [pack] = sitting.table.packs.values()
    return pack.items[item].id
