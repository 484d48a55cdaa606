import os

import psutil
import pytest

from turnbuckle_server.workers import LOWEST_PRIORITY, worker


@pytest.fixture
def endless():
    """Input that never ends, so a worker that reads it never does."""
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as file, os.fdopen(writing, "wb"):
        yield file


async def test_a_worker_has_the_lowest_priority_and_ends_with_its_block(endless):
    async with worker("json.tool", stdin=endless, seconds=600) as process:
        assert psutil.Process(process.process.pid).nice() == LOWEST_PRIORITY
    assert await process.wait() < 0


async def test_a_worker_that_overstays_is_killed(endless):
    async with worker("json.tool", stdin=endless, seconds=0) as process:
        assert await process.wait() < 0
