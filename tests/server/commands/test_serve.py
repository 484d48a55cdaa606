import re
from unittest.mock import Mock

import pytest
from click.testing import CliRunner

from tests.support.processes import free_port
from turnbuckle_server.cli import main
from turnbuckle_server.commands.banner import banner, open_browser
from turnbuckle_server.commands.options import read_settings
from turnbuckle_server.commands.serve import serve
from turnbuckle_server.settings import Settings


@pytest.fixture
def refusal(server, tmp_path):
    """Why `serve` stops. Its port is taken, so that it stops even when all else is well."""

    def serve(*flags):
        taken = ["--port", str(server.port), "--data-dir", str(tmp_path)]
        result = CliRunner().invoke(main, ["serve", *taken, *flags], env={"REDIS_URL": None})
        assert isinstance(result.exception, SystemExit)
        return result.output

    return serve


def test_flags_beat_our_variables_which_beat_the_platforms(monkeypatch):
    monkeypatch.setenv("PORT", "1")
    assert read_settings({"port": None}).port == 1
    monkeypatch.setenv("TURNBUCKLE_PORT", "2")
    assert read_settings({}).port == 2
    assert read_settings({"port": 3}).port == 3
    assert read_settings({}).host == "127.0.0.1"


def test_the_start_up_message_says_how_friends_get_in():
    assert "--host 0.0.0.0" in banner(Settings(), "key")
    assert "on your network" in banner(Settings(host="0.0.0.0"), "key")
    assert "https://t.example/a/#host=key" in banner(
        Settings(public_url="https://t.example/a"), "key"
    )


@pytest.mark.parametrize(
    ("terminal", "flags", "opens"),
    [(True, [], True), (True, ["--no-browser"], False), (False, [], False)],
)
def test_on_a_terminal_the_hosts_page_opens(monkeypatch, terminal, flags, opens):
    started = Mock()
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr("sys.stdout.isatty", lambda: terminal)
    monkeypatch.setattr("turnbuckle_server.commands.banner.Thread", started)
    open_browser(read_settings(serve.make_context("serve", flags).params), "a&b")
    links = [call.kwargs["args"] for call in started.call_args_list]
    assert links == [["http://127.0.0.1:8000/#host=a%26b"]] * opens


def test_the_host_key_is_made_once_and_printed(start_server):
    server = start_server(host_key=None, redis_url=None).restart()
    first, second = re.findall(rf"{server.url}/#host=(\S{{20,}})", server.output)
    assert first == second
    assert server.request("GET", "/api/tables", first).json() == []


def test_what_stops_a_start_is_named(refusal, embedded, tmp_path):
    assert "Cannot listen" in refusal()
    assert "already using" in refusal("--data-dir", str(embedded.settings["data_dir"]))
    assert "serves one process" in refusal("--workers", "2")
    assert "Sharing needs" in refusal(
        "--workers", "2", "--share", "--redis-url", "redis://127.0.0.1:0"
    )
    assert "public_url" in refusal("--public-url", "games.example")
    assert "not a Redis URL" in refusal("--redis-url", "localhost:6379")
    unreachable = refusal("--redis-url", f"redis://:hunter2@127.0.0.1:{free_port()}")
    assert "Cannot reach the Redis" in unreachable
    assert "hunter2" not in unreachable
    (tmp_path / "tables.sqlite3").write_text("not a database, but long enough to be read as one")
    assert "tables.sqlite3 is damaged: file is not a database" in refusal()


@pytest.mark.parametrize(
    ("config", "fix"),
    [({"appendonly": "no"}, "appendonly yes"), ({"maxmemory_policy": "allkeys-lru"}, "noeviction")],
)
def test_a_redis_that_loses_data_is_refused_unless_disposable(refusal, start_redis, config, fix):
    url = start_redis(**config).url
    assert fix in refusal("--redis-url", url)
    assert "Cannot listen" in refusal("--redis-url", url, "--disposable")


async def test_workers_share_tables_and_metrics(start_server, join):
    server = start_server(workers=2)
    table = server.create_table()
    gm, *crowd = [await join(server, table, role) for role in ["gm"] + ["spectator"] * 7]
    ack = await gm.auto()
    for spectator in crowd:
        await spectator.reach(ack["seq"])
    metrics = server.request("GET", "/metrics", server.host_key).text
    assert "turnbuckle_sockets 8.0" in metrics
    assert "turnbuckle_changes_total 2.0" in metrics


@pytest.mark.parametrize("command", ["serve", "schema toy", "simulate --game toy"])
@pytest.mark.parametrize(("module", "cause"), [("absent", "No module"), ("json", "needs a GAME")])
def test_an_extra_game_that_is_none_is_named(command, module, cause, tmp_path):
    variables = {"TURNBUCKLE_EXTRA_GAMES": module, "TURNBUCKLE_DATA_DIR": str(tmp_path)}
    result = CliRunner().invoke(main, command, env={**variables, "REDIS_URL": None})
    assert f"TURNBUCKLE_EXTRA_GAMES names {module}. " in result.output
    assert cause in result.output
