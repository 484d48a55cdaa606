"""Real servers for any test. Under pytest-xdist each worker has its own.

A process that tests share is emptied after each of them, so that none depends on which came before.
"""

import uuid
from contextlib import ExitStack
from itertools import count

import pytest

from tests.support.client import Client
from tests.support.object_store import ObjectStore
from tests.support.processes import release_ports
from tests.support.redis_server import RedisServer
from tests.support.server import Server


def pytest_unconfigure():
    release_ports()


@pytest.fixture(scope="session")
def redis_process(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as redis:
        yield redis


@pytest.fixture
def redis(redis_process):
    """Shared, so never kill or reconfigure it: `start_redis` gives one of your own."""
    yield redis_process
    redis_process.call("FLUSHALL")


@pytest.fixture(scope="session")
def server_process(tmp_path_factory, redis_process):
    with Server(tmp_path_factory.mktemp("server"), redis_url=redis_process.url) as server:
        yield server


@pytest.fixture
def server(server_process, redis):
    """Shared, so never kill it: `start_server` gives one of your own."""
    yield server_process
    server_process.delete_tables()


@pytest.fixture(scope="session")
def object_store(tmp_path_factory):
    with ObjectStore(tmp_path_factory.mktemp("objects")) as object_store:
        yield object_store


@pytest.fixture
def bucket(object_store):
    """The URL of a new one."""
    return object_store.new_bucket(uuid.uuid4().hex)


@pytest.fixture
def children():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def start_redis(tmp_path, children):
    numbers = count()

    def start(**config):
        return children.enter_context(RedisServer(tmp_path / f"redis-{next(numbers)}", **config))

    return start


@pytest.fixture
def start_server(tmp_path, redis, children):
    """Takes settings by name. It uses the shared Redis; `redis_url=None` is the embedded store."""
    numbers = count()

    def start(**settings):
        folder = tmp_path / f"server-{next(numbers)}"
        return children.enter_context(Server(folder, **{"redis_url": redis.url, **settings}))

    return start


@pytest.fixture
async def client():
    """`client(server, table, role, name)` makes a `Client` that is closed after the test."""
    made = []

    def make(*arguments):
        made.append(Client(*arguments))
        return made[-1]

    yield make
    for each in made:
        await each.close()


@pytest.fixture
def join(client):
    """`await join(server, table, role, name)` gives a client that has had its snapshot."""
    return lambda *arguments, **hello: client(*arguments).join(**hello)
