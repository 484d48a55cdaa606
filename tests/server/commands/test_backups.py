import subprocess
import sys

from tests.support.cli import turnbuckle
from tests.support.gate import Gate
from tests.support.processes import PATIENCE, wait_until
from tests.support.server import environment
from tests.support.stores import noise, opened
from turnbuckle_server.store.redis.backend import PUBLISH
from turnbuckle_server.store.redis.keys import DRAFTS


def launch(*arguments, **options):
    command = [sys.executable, "-m", "turnbuckle_server", *map(str, arguments)]
    return subprocess.Popen(command, env=environment(extra_games="tests.support.toy"), **options)


def killed_at(mark, redis, *arguments):
    """Run a command, and kill it as it sends `mark`, which never reaches Redis."""
    with Gate(redis) as gate:

        def watch(data):
            if mark in data:
                process.kill()
                raise ConnectionResetError

        gate.watch = watch
        with launch(*arguments, "--redis-url", f"redis://127.0.0.1:{gate.port}") as process:
            assert process.wait(PATIENCE) == -9


async def test_a_running_server_is_backed_up_and_restored_on_another_store(
    start_server, start_redis, join, tmp_path
):
    old, file = start_server(redis_url=None), tmp_path / "all.backup"
    gm = await join(old, old.create_table(), "gm")
    ack = await gm.act("chat", intent_id="line", text="remember me")
    await gm.auto()
    backed_up = await turnbuckle("backup", file, "--data-dir", old.settings["data_dir"])
    assert "Backed up 1 table " in backed_up.output
    assert file.stat().st_mode & 0o777 == 0o600

    redis = start_redis()
    cut = tmp_path / "cut.backup"
    cut.write_bytes(file.read_bytes()[:-30])
    assert "cut short" in (await turnbuckle("restore", cut, "--redis-url", redis.url)).output
    assert redis.call("DBSIZE") == 0
    assert (await turnbuckle("restore", file, "--redis-url", redis.url)).exit_code == 0

    view = gm.view
    gm = await join(start_server(redis_url=redis.url), gm.table, "gm", seat_token=gm.seat_token)
    assert (gm.view, gm.said()) == (view, ["remember me"])
    assert await gm.act("chat", intent_id="line", text="remember me") == ack

    await gm.auto()
    assert "--replace" in (await turnbuckle("restore", file, "--redis-url", redis.url)).output
    assert await gm.fresh_view() == gm.view != view
    await turnbuckle("restore", file, "--redis-url", redis.url, "--replace")
    assert await gm.fresh_view() == view


async def test_a_mistyped_folder_never_replaces_a_good_backup(tmp_path):
    (file := tmp_path / "all.backup").write_text("yesterday's")
    result = await turnbuckle("backup", file, "--data-dir", tmp_path / "typo")
    assert "no tables" in result.output
    assert file.read_text() == "yesterday's"


async def test_a_backup_goes_through_a_pipe(start_server, tmp_path):
    server = start_server(redis_url=None)
    id = server.create_table()["id"]
    piped = {"stdout": subprocess.PIPE}
    with (
        launch("backup", "-", "--data-dir", server.settings["data_dir"], **piped) as backup,
        launch("restore", "-", "--data-dir", tmp_path / "new", stdin=backup.stdout) as restore,
    ):
        assert restore.wait(PATIENCE) == 0
    async with opened(data_dir=tmp_path / "new") as store:
        assert await store.tables() == [id]


async def test_a_restore_that_finds_no_room_or_is_killed_leaves_only_the_live_table(
    start_server, start_redis, join, tmp_path
):
    redis, file = start_redis(), tmp_path / "backups" / "all.backup"
    server = start_server(redis_url=redis.url)
    gm = await join(server, server.create_table(), "gm")
    async with opened(redis.url) as store:
        for name in "abcdefgh":
            await store.put_blob(gm.table["id"], name, noise(name, 200_000), quota=10**7)
    file.parent.mkdir()
    killed_at(b"blob:", redis, "backup", file)
    assert list(file.parent.iterdir()) == []
    await turnbuckle("backup", file, "--redis-url", redis.url)
    await gm.auto()
    view, keys = gm.view, set(redis.call("KEYS", "*"))

    redis.call("CONFIG", "SET", "maxmemory", redis.call("INFO")["used_memory"] + 800_000)
    refused = await turnbuckle("restore", file, "--replace", "--redis-url", redis.url)
    assert "The store is full" in refused.output
    assert set(redis.call("KEYS", "*")) == keys
    redis.call("CONFIG", "SET", "maxmemory", 0)

    killed_at(PUBLISH.sha.encode(), redis, "restore", file, "--replace")
    [draft] = redis.call("HKEYS", DRAFTS)
    redis.call("HSET", DRAFTS, draft, 0)
    wait_until(lambda: set(redis.call("KEYS", "*")) == keys, "the server to clear it away")
    assert await gm.fresh_view() == view
