import asyncio
import os
import signal
from pathlib import Path

import psutil
import pytest

from tests.support.processes import wait_until
from tests.support.tunnels import APPROVAL, LASTING, StandIn
from turnbuckle_server.settings import Settings
from turnbuckle_server.share import tunnel
from turnbuckle_server.share.programs import install_command


@pytest.fixture
def host(start_server, tmp_path):
    return start_server(redis_url=None, tunnel_path=tmp_path)


def share(server, method="GET", **wanted):
    return server.request(method, "/api/share", server.host_key, json=wanted).json()


def reaches(server, status):
    return wait_until(lambda: (now := share(server))["status"] == status and now, status)


def public_url(server):
    return server.request("GET", "/api/server").json()["public_url"]


def test_links_follow_a_tunnel_from_when_it_answers_until_it_ends(host, tmp_path):
    refused = share(host, "POST")
    assert refused["code"] == "no_tunnel_program"
    assert install_command() in refused["message"]
    program = StandIn(tmp_path, "cloudflared", held=True)
    assert [share(host, "POST")["status"] for _ in range(2)] == ["starting"] * 2
    arguments = wait_until(lambda: program.runs, "a start")[0]["arguments"]
    assert arguments[-2:] == ["--url", host.url]
    assert Path(arguments[arguments.index("--config") + 1]).read_text().strip() == "{}"
    assert public_url(host) is None

    program.hold.unlink()
    first = reaches(host, "up")["url"]
    assert first == program.url == public_url(host)
    assert host.create_table()["links"]["player"].startswith(f"{first}#table=")
    for origin, status in {first[:-1]: 200, "https://other.tunnel.invalid": 403}.items():
        assert host.request("GET", "/api/server", headers={"origin": origin}).status_code == status

    (run,) = program.runs
    os.kill(run["pid"], signal.SIGKILL)
    assert "failed once" in reaches(host, "failed")["problem"]["message"]
    assert public_url(host) is None
    share(host, "POST")
    assert reaches(host, "up")["url"] == program.url != first
    assert (share(host, "DELETE")["status"], public_url(host)) == ("off", None)
    assert not psutil.pid_exists(program.runs[-1]["pid"])


def test_tailscale_comes_first_and_cloudflared_stands_in_for_it(host, tmp_path):
    tailscale = StandIn(tmp_path, "tailscale", held=True)
    cloudflared = StandIn(tmp_path, "cloudflared")
    share(host, "POST")
    assert wait_until(lambda: share(host)["approval_url"], "the page to allow it") == APPROVAL
    assert public_url(host) is None
    tailscale.hold.unlink()
    assert reaches(host, "up")["url"] == LASTING
    assert tailscale.runs[0]["arguments"] == ["funnel", str(host.port)]

    os.kill(tailscale.runs[0]["pid"], signal.SIGKILL)
    assert (reaches(host, "failed")["program"], cloudflared.runs) == ("tailscale", [])
    tailscale.signed_out.touch()
    share(host, "POST", program="tailscale")
    assert reaches(host, "failed")["problem"]["code"] == "tailscale_signed_out"
    share(host, "POST")
    assert reaches(host, "up")["url"] == cloudflared.url


def test_only_the_host_shares_though_everyone_comes_from_loopback(embedded):
    keys = embedded.create_table()["keys"]
    for method in ("GET", "POST", "DELETE"):
        for key, status in ((None, 401), (keys["gm"], 403)):
            assert embedded.request(method, "/api/share", key, json={}).status_code == status


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_a_tunnel_opened_at_the_start_ends_with_the_server(start_server, tmp_path, ending):
    program = StandIn(tmp_path, "cloudflared")
    server = start_server(redis_url=None, tunnel_path=tmp_path, share=1)
    assert f"Shared online at {reaches(server, 'up')['url']}" in server.output
    server.process.send_signal(ending)
    wait_until(lambda: not psutil.pid_exists(program.runs[0]["pid"]), "the tunnel to end")


def test_with_no_program_the_server_runs_and_says_how_to_get_one(start_server):
    assert install_command() in start_server(redis_url=None, share=1).output


async def test_a_program_that_never_answers_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr(tunnel, "PATIENCE_SECONDS", 0.1)
    StandIn(tmp_path, "cloudflared", held=True)
    silent = tunnel.Tunnel(Settings(tunnel_path=str(tmp_path)))
    await silent.start()
    failed = await asyncio.to_thread(wait_until, lambda: silent.describe()["problem"], "a problem")
    assert failed["code"] == "tunnel_failed"
