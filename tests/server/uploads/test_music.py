from pathlib import Path

import pytest

from tests.support.maps import picture
from tests.support.packs import CRYPT, unzipped, zipped
from tests.support.sitting import refused
from turnbuckle_server.uploads.music import recognised

SAMPLES = Path(__file__).parent / "music"
MP3, OGG, M4A = ((SAMPLES / f"tone.{kind}").read_bytes() for kind in ("mp3", "ogg", "m4a"))
UNTAGGED = (SAMPLES / "untagged.mp3").read_bytes()


def test_a_format_is_known_by_its_bytes():
    assert [recognised(each) for each in (MP3, UNTAGGED, OGG, M4A)] == ["mp3", "mp3", "ogg", "m4a"]


@pytest.mark.parametrize(
    "data",
    [
        b"<script>",
        picture(),
        b"ID3" + bytes(500),
        OGG[:60],
        M4A[:1600],
        M4A.replace(b"mp4a", b"alac"),
    ],
    ids=["text", "picture", "only a tag", "cut Ogg", "cut M4A", "lossless M4A"],
)
def test_what_no_browser_would_play_is_refused(data):
    with refused("not_music"):
        recognised(data)


@pytest.mark.parametrize("data", [UNTAGGED[:300], UNTAGGED * 1800], ids=["short", "long"])
def test_music_has_a_least_and_a_greatest_length(data):
    with refused("music_length"):
        recognised(data)


async def test_music_reaches_only_those_who_may_hear_it_and_is_freed_with_pictures(server, join):
    table = server.create_table()
    gm, ana = [await join(server, table, role) for role in ("gm", "player")]
    keys = [gm.seat_token, ana.seat_token, table["keys"]["spectator"]]

    def ask(method, path, key=keys[0], **options):
        return server.request(method, f"/api/tables/{table['id']}/{path}", key, **options)

    def heard(track):
        return [ask("GET", f"music/{track}", key).status_code == 200 for key in keys]

    first, (own, other, *_) = gm.view["stage"]["shown"], gm.view["control"]["offered"]
    await ana.act("claim", fighter=own)
    await gm.act("add_scene", id="crypt")
    assert ask("POST", "scenes/crypt/music", keys[1], content=MP3).status_code == 403
    assert ask("POST", f"fighters/{other}/theme", keys[1], content=MP3).is_client_error
    assert ask("POST", "scenes/crypt/music", content=bytes(10 * 2**20 + 1)).status_code == 413
    music = ask("POST", "scenes/crypt/music", content=MP3).json()["id"]
    theme = ask("POST", f"fighters/{own}/theme", keys[1], content=OGG).json()["id"]
    assert (heard(music), heard(theme)) == ([True, False, False], [True, True, True])
    assert music not in str(await ana.fresh_view())

    await gm.act("show_scene", scene="crypt")
    served = ask("GET", f"music/{music}", keys[2])
    assert (served.content, served.headers["content-type"]) == (MP3, "audio/mpeg")
    assert 0 < gm.view["stage"]["music_since"] <= ask("GET", "clock", keys[2]).json()["now"]
    while gm.view["fight"]["status"] != "running":
        await gm.auto()
    await gm.act("end_fight")
    await gm.act("show_scene", scene=first)
    replay = ask("GET", "replays").json()[0]["id"]
    assert heard(music) == [True, False, False]
    assert heard(f"{music}?replay={replay}") == [True, True, True]

    assert ask("DELETE", "pictures").json()["used"] == len(MP3) + len(OGG)
    assert ask("DELETE", "scenes/crypt/music").status_code == 204
    assert ask("DELETE", "pictures").json()["used"] == len(OGG)


def test_a_pack_carries_music_from_table_to_table(server):
    def ask(table, method, path, **options):
        path = f"/api/tables/{table['id']}/{path}"
        return server.request(method, path, table["keys"]["gm"], **options)

    first, second = (server.create_table("luchador", demo=False) for _ in range(2))
    files = CRYPT | {
        "scenes/hall.yaml": "music: hall\npicture: hall",
        "pictures/hall.png": picture(),
    }
    refusal = ask(first, "POST", "pack", content=zipped(files | {"music/hall.mp3": b"no"})).json()
    assert (refusal["code"], refusal["params"]["file"]) == ("pack_music", "music/hall.mp3")
    assert ask(first, "POST", "pack", content=zipped(files | {"music/hall.ogg": OGG})).is_success
    assert ask(second, "POST", "pack", content=ask(first, "GET", "pack").content).is_success
    again = unzipped(ask(second, "GET", "pack").content)
    assert [(p[-4:], data) for p, data in again.items() if p.startswith("music/")] == [
        (".ogg", OGG)
    ]
