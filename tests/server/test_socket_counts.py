import pytest

from turnbuckle_server.settings import Settings
from turnbuckle_server.socket_counts import SocketCounts, source_of


@pytest.mark.parametrize(
    ("host", "source"),
    [
        ("1.2.3.4", "1.2.3.4/32"),
        ("::ffff:1.2.3.4", "1.2.3.4/32"),
        ("2a00:1:2:3:4:5:6:7", "2a00:1:2:3::/64"),
        *((local, None) for local in ("127.0.0.1", "::ffff:10.0.0.9", "fe80::1%eth0", "unknown")),
    ],
)
def test_only_internet_addresses_are_told_apart(host, source):
    assert source_of(host) == source


def test_sockets_past_their_share_take_no_room_and_a_share_comes_back():
    sockets = SocketCounts(Settings(max_sockets=2, max_sockets_per_address=1))
    for source in ("greedy", "greedy", "greedy", "modest"):
        sockets.add(source)
    assert (sockets.refusal("greedy").code, sockets.refusal("modest")) == ("address_full", None)
    for _ in range(3):
        sockets.remove("greedy")
    sockets.add("greedy")
    assert sockets.refusal("greedy") is None
    sockets.add(None)
    assert sockets.refusal(None).code == "server_full"
