"""Section 6.1.2."""

from tests.support.ring import Ring, block, eviscerator, mercy, phoenix, scorpion


def order(ring):
    places = ring.view()["game"]["order"]
    return [(ring.table.fighters[each["fighter"]].name, each["margin"]) for each in places]


def test_intimidation_reorders_the_turn_and_hinders_later_initiative():
    warriors = [block("aztec_warrior", name) for name in "ABC"]
    ring = Ring(warriors[0], mercy(), warriors[1], scorpion(side="White"), warriors[2], begin=False)
    ring.does("start", 5, 10, 10, 14, 16).does("rest").does("intimidate", 13, everyone=True)
    assert ring.last("intimidate/chance") == 15
    assert order(ring) == [("A", 12), ("Mercy", 8), ("Scorpion", 4), ("B", 1), ("C", -5)]
    ring.does("rest").does("rest", 1, 2, 3, 4, 5)
    assert ring.told("luchador.idles")[0]["who"]["name"] == "C"
    assert ring.worked("initiative/chance")[5:] == [11, 18, 11, 18, 11]


def test_ties_go_to_the_higher_rating_and_then_to_a_roll_off():
    ring = Ring(phoenix(), scorpion(), mercy(), begin=False).does("start", 7, 8, 8, 15, 3)
    assert [name for name, _ in order(ring)] == ["Mercy", "Scorpion", "Phoenix"]
    assert [each["tie"] for each in ring.view()["game"]["order"]] == [None, "roll", "rating"]


def test_a_disastrous_initiative_loses_the_action_unless_face_is_saved():
    ring = Ring(eviscerator(loss=10, heat=1), scorpion(), begin=False)
    ring.does("start", 20, 1, fresh=False).does("rest").does("save_face")
    assert (ring.turn_of, ring["Eviscerator"].initiative) == ("Eviscerator", -5)


def test_a_throw_hinders_the_next_initiative_check_only():
    ring = Ring(eviscerator(), scorpion(), begin=False).does("start", 1, 5)
    ring.set("Eviscerator", thrown=5).does("rest").does("rest", 1, 1).does("rest").does(
        "rest", 1, 1
    )
    assert ring.worked("initiative/chance")[::2] == [16, 11, 16]


def test_only_ambushers_act_first_and_wits_decide_what_defence_is_left():
    targets = [scorpion(), mercy(side="Red"), phoenix(side="Red")]
    ambushers = [block("citizen", name) for name in "ABC"]
    ring = Ring(*ambushers, *targets, begin=False).does("ambush", 11, 11, 3, 1, 2, 3)
    assert (ring.worked("surprise/chance"), len(order(ring))) == ([10, 11, 8], 3)
    ring.does("strike", 20, target=ring["Scorpion"]).does("strike", 20, target=ring["Mercy"])
    assert ring.worked("strike/chance") == [14, 10]
    assert "dodge" in ring.does("strike", target=ring["Phoenix"]).offered


def test_face_can_be_saved_when_the_disaster_comes_in_mid_turn():
    ring = Ring(mercy(), scorpion(heat=1)).set("Scorpion", initiative=1).does("intimidate", 1)
    assert ring.does("rest").offered == ["keep", "save_face"]
    assert (ring.does("save_face").turn_of, ring.prompt.declaration) == ("Scorpion", True)


def test_losing_the_action_keeps_a_grab():
    ring = Ring(mercy(), scorpion(), phoenix()).grips("Scorpion", "Phoenix", 3)
    ring.set("Scorpion", hesitating=True).does("rest")
    assert (ring.turn_of, ring["Scorpion"].grip.margin) == ("Phoenix", 3)


def test_the_penalties_of_several_throws_add_up():
    ring = Ring(scorpion(), phoenix(side="Red"), mercy(), reactions="never")
    ring.set("Mercy", acted=True).does("throw", 12, 20).does("throw", 12, 20)
    assert ring["Mercy"].thrown == 2 + 3
