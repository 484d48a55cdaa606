import json

from tests.support.dojo import conflict


def upgraded(fight):
    fight.build = "newer"
    fight.reload()
    fight.wait(0)
    return fight


def test_an_action_paused_after_a_leap_goes_on_after_an_upgrade():
    fight = conflict().do("leap").do("punch")
    assert upgraded(fight).asked == ("Gao", "counter")


def test_a_trigger_that_turned_the_tick_back_in_format_1_is_still_taken():
    fight = conflict().turn("Chen").do("watch").aside("fire")
    chen = f"fighters/{fight['Chen'].id}"
    old = {name: json.loads(fight.stored[name]) for name in ("header", "state", "action", chen)}
    old["header"]["format"] = 1
    old["state"] |= {"round": 8, "tick_begun": True}
    old[chen] |= {"due": 8, "ahead": False}
    old["action"]["start"]["state"] |= {"round": 9, "tick_begun": False}
    old["action"]["journal"]["edits"] = {}
    fight.stored = {name: text for name, text in fight.stored.items() if "steps/" not in name}
    fight.stored |= {name: json.dumps(each).encode() for name, each in old.items()}
    assert (upgraded(fight).asked, fight.state.round) == (("Chen", "act"), 8)
    assert (fight.do("block").asked, fight.state.round) == (("Gao", "act"), 9)
