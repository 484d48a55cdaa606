import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def peer(tmp_path_factory, redis_process):
    """A second process on the shared Redis. Its heartbeat is too slow to hide a lost wake-up."""
    folder = tmp_path_factory.mktemp("peer")
    with Server(folder, redis_url=redis_process.url, heartbeat_seconds=600) as peer:
        yield peer


@pytest.fixture(scope="session")
def embedded_process(tmp_path_factory):
    games = "tests.support.seeded tests.support.faulty"
    with Server(
        tmp_path_factory.mktemp("embedded"), extra_games=games, max_import_mb=8
    ) as embedded:
        yield embedded


@pytest.fixture
def embedded(embedded_process):
    """A shared server on the embedded store."""
    yield embedded_process
    embedded_process.delete_tables()


@pytest.fixture
def table(server):
    return server.create_table()


@pytest.fixture
async def gm(server, table, join):
    return await join(server, table, "gm")


@pytest.fixture
async def player(server, table, join):
    return await join(server, table, "player", "Ana")


@pytest.fixture
async def spectator(server, table, join):
    return await join(server, table, "spectator")
