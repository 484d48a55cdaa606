import pytest

from tests.support.dojo import (
    Dojo,
    hero,
    mooks,
    refused,
)
from turnbuckle_engine.games.slayer.words import words


def developing(*fighters):
    table = Dojo(*fighters).do("opening", place="A bridge")
    table.send("direct", call="action")
    return table


def test_the_demo_opens_with_its_scene_set_and_its_first_option_starts_the_fight():
    table = Dojo(demo=True)
    assert table.do(table.prompt.options[0].id).state.status == "running"


def test_first_options_lead_from_one_fight_to_the_next():
    table = Dojo(demo=True, seed=1)
    while table.state.fights < 2:
        table.do(next(each.id for each in table.prompt.options if each.enabled))
    assert table.state.scene == 2


def test_the_scene_is_set_in_turns_from_the_setters_left():
    table = developing(hero(), hero("Mei"), hero("Lau")).do("end_scene")
    while table.state.phase != "framing":
        table.do(table.prompt.options[0].id)
    table.do("middle", setter=table["Mei"]).do("describe", place="A ferry")
    order = [table.asked[0], table.do("detail", detail="Fog").asked[0], table.do("pass").asked[0]]
    assert (order, table.do("pass").asked) == (["Lau", None, "Chen"], ("Mei", "is_set"))
    assert table.do("go_round").do("pass").do("pass").do("pass").do("scene_set", stakes="The toll")
    assert (table.state.phase, table.state.stakes, table.state.facts[0].text) == (
        "developing",
        "The toll",
        "Fog",
    )


def test_only_the_setter_or_the_overlord_ends_a_scene():
    table = developing(hero())
    player = table.join("Player", plays="Chen")
    with refused("not_the_setter"):
        table.send("direct", player, call="cut")
    table.arrange(lambda play: setattr(play.state, "setter", table["Chen"].id))
    table.send("direct", player, call="cut")
    assert table.asked == ("Chen", "keep")


@pytest.mark.parametrize(
    ("void", "invoked", "choices", "after"),
    [
        (5, True, {"trade": False}, (1, 0, ())),
        (5, False, {"trade": False}, (2, 0, ())),
        (5, False, {"trade": True, "carry": True}, (3, 1, (4,))),
        (3, False, {"trade": True, "carry": True}, (2, 1, ())),
        (1, False, {"trade": True}, (0, 1, ())),
    ],
)
def test_void_is_traded_carried_or_lost(void, invoked, choices, after):
    table = developing(hero(void=void, invoked=invoked, blows=(2, 4))).do("end_scene")
    chen = table.do("keep", **choices)["Chen"]
    assert (chen.void, chen.insight, chen.blows) == after


@pytest.mark.parametrize(("void", "invoked", "limit"), [(1, False, 1), (3, False, 2), (3, True, 1)])
def test_a_hero_is_offered_no_more_void_to_keep_than_they_hold(void, invoked, limit):
    table = developing(hero(void=void, invoked=invoked)).do("end_scene")
    assert table.prompt.option("keep").detail == words("detail.keep", limit=limit)


def test_everything_else_resets_knockouts_too():
    table = developing(hero(void=0, energy=0, slowed=1, invoked=True, fate="knocked_out"), mooks())
    chen = table.set("Thugs", members=2).do("end_scene")["Chen"]
    assert (chen.fate, chen.energy, chen.slowed, chen.invoked) == ("fighting", 3, 0, False)
    assert table["Thugs"].members == 5


def voting():
    return developing(*(hero(name, void=0) for name in ("Chen", "Mei", "Lau"))).do("end_scene")


def test_the_vote_gives_a_new_void_and_an_insight_and_has_no_self_votes():
    table = voting()
    assert not table.prompt.option(table["Chen"].id)
    table.do(table["Mei"].id).do(table["Lau"].id).do(table["Mei"].id)
    assert (table["Mei"].void, table["Mei"].insight, table.state.scene) == (1, 1, 2)


def test_the_overlord_breaks_a_tie_in_their_own_scene():
    table = voting()
    assert table.do(table["Mei"].id).do(table["Lau"].id).do(table["Chen"].id).asked == (None, "tie")
    assert table.do(table["Lau"].id)["Lau"].insight == 1


@pytest.mark.parametrize(
    ("votes", "judge"), [("Mei Lau Mei Lau", "Chen"), ("Mei Chen Mei Chen", None)]
)
def test_a_setter_breaks_a_tie_unless_they_are_in_it(votes, judge):
    table = developing(*(hero(name, void=0) for name in ("Chen", "Mei", "Lau", "Wu")))
    table.arrange(lambda play: setattr(play.state, "setter", table["Chen"].id))
    table.do("end_scene")
    for name in votes.split():
        table.do(table[name].id)
    assert table.asked == (judge, "tie")


def test_the_climax_trades_a_void_for_each_hero_unasked_since_none_is_carried():
    table = developing(hero(void=3))
    table.arrange(lambda play: setattr(play.state, "act", "climax"))
    assert table.do("end_scene").asked == (None, "judge")
    chen = table.do(table["Chen"].id)["Chen"]
    assert (chen.void, chen.insight) == (1, 2)
    assert "slayer.carries" not in [each.kind for each in table.events]


def test_an_improvement_scene_does_not_ask_for_an_opponent():
    table = developing(hero(void=0, setback=True)).do("end_scene").do("nobody")
    table.do("improvement").do("describe").do("pass").do("scene_set")
    assert (table.asked, [each.id for each in table.prompt.options]) == (
        (None, "train"),
        ["end_scene"],
    )


def test_the_overlord_judges_a_lone_player():
    assert developing(hero(void=0)).do("end_scene").asked == (None, "judge")


def test_an_actor_outlives_the_story_and_takes_a_new_role():
    table = developing(hero(void=0, insight=4)).do("end_scene").do("nobody")
    player = table.join("Player", plays="Chen")
    role = {
        "fighter": table["Chen"].id,
        "name": "Monk",
        "traits": ["A", "B", "C"],
        "signature": "Bows",
    }
    with refused("role_is_cast"):
        table.send("take_role", player, **role)
    table.do("climax").do("pass").do("scene_set").do("end_scene").do("nobody")
    table.send("take_role", player, **role)
    assert (table.state.story, table.state.act) == (2, "opening")
    assert (table["Monk"].insight, table["Monk"].void) == (4, 1)


def test_the_overlord_chooses_between_two_heroes_and_is_not_told_of_a_tie():
    table = developing(hero(void=0), hero("Mei", void=0)).do("end_scene")
    assert table.asked == (None, "pair")
    assert table.do(table["Mei"].id)["Mei"].insight == 1


def narrating():
    table = developing(hero(void=3, blows=(2,)))
    return table.command("narrate", "Chen", sort="complication", text="Fire!").do("end_scene")


def test_a_waiting_narration_is_answered_before_void_is_settled():
    table = narrating()
    assert table.asked == (None, "narrations")
    assert (table.aside("yes").asked, table["Chen"].void) == (("Chen", "keep"), 4)
    assert table.do("keep", trade=False, carry=True)["Chen"].void == 3


def test_the_overlord_can_drop_waiting_narrations_and_no_more_come_until_the_next_scene():
    table = narrating().do("drop_narrations")
    assert (table.state.proposals, len(table.told("slayer.dropped"))) == ((), 1)
    for option in ("keep", "nobody"):
        with refused("scene_over"):
            table.command("narrate", "Chen", sort="complication", text="Flood!")
        table.do(option)
    assert table.command("narrate", "Chen", sort="complication", text="Flood!").state.proposals


def test_a_blank_complication_is_asked_for_again():
    table = Dojo(hero()).do("opening").do("detail", detail="  ", sort="complication")
    assert table.asked == ("Chen", "blank_detail")
    assert (
        table.do("detail", detail="Fire!", sort="complication").state.proposals[0].text == "Fire!"
    )


def test_another_take_does_not_offer_a_used_signature_again():
    table = developing(hero(void=2), mooks()).do("fight").do("signature").do("yield")
    assert table.do("retake").why_not("signature") == "invoked"


def test_an_improvement_scene_is_asked_for_once():
    table = developing(hero(setback=True)).command("ask_to_train", "Chen")
    assert table.query("read_sheet", fighter=table["Chen"].id)["asked"]
    with refused("already_asked"):
        table.command("ask_to_train", "Chen")
