from tests.support.sitting import Sitting
from turnbuckle_engine.games import installed_games


def test_music_starts_afresh_only_when_another_track_comes_on():
    table = Sitting(installed_games()["luchador"])
    first = table.view()["stage"]["shown"]

    def restarts(kind, **fields):
        before = table.view()["stage"]["music_since"]
        table.wait(5)
        table.send(kind, **fields)
        return table.view()["stage"]["music_since"] != before

    assert restarts("set_scene", scene=first, music="a_mp3")
    assert not restarts("set_scene", scene=first, name="Renamed")
    assert not restarts("duplicate_scene", scene=first, id="copy")
    assert not restarts("show_scene", scene="copy")
    assert not restarts("set_scene", scene=first, music="b_mp3")
    assert restarts("show_scene", scene=first)
    table.send("set_scene", scene=first, music=None)
    assert table.view()["stage"]["scenes"][first]["music"] is None
