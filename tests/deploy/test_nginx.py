"""The sample, in a real nginx."""

import pytest

from tests.support.nginx import Nginx
from tests.support.processes import free_port
from tests.support.server import Server


@pytest.fixture
def nginx(tmp_path, children, start_server):
    port = free_port()
    nginx = Nginx(tmp_path / "nginx", port)
    children.enter_context(Server(tmp_path / "behind", port=port, public_url=nginx.url))
    return children.enter_context(nginx)


async def test_a_table_is_played_and_moved_under_a_sub_path(nginx, client):
    table = nginx.create_table()
    assert table["links"]["gm"].startswith(f"{nginx.url}/#table=")
    gm = await client(nginx, table, "gm").open(origin=nginx.origin)
    await gm.hello()
    while gm.view["fight"]["status"] != "over":
        await gm.auto()
    file = nginx.request("GET", f"/api/tables/{table['id']}/export", gm.key).content
    assert nginx.request("POST", "/api/tables/import", nginx.host_key, content=file).is_success
    large = nginx.request("POST", "/api/tables/import", nginx.host_key, content=bytes(3_000_000))
    assert large.json()["code"] == "archive_damaged"
    bare = nginx.request("GET", "")
    assert (bare.status_code, bare.headers["location"]) == (301, f"{nginx.url}/")
