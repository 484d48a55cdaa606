import pytest

from tests.support.dojo import (
    HIT,
    Dojo,
    conflict,
    hero,
    refused,
    villain,
)


def narrated(sort, table=None, **fields):
    table = table or Dojo(hero(traits=("Clumsy",)), villain())
    return table.command("narrate", "Chen", sort=sort, text="The lamps go out", **fields)


@pytest.mark.parametrize(
    ("sort", "void"), [("complication", 2), ("simplification", 0), ("colour", 1)]
)
def test_void_moves_only_on_acceptance_and_the_fact_stays_listed(sort, void):
    table = narrated(sort, trait="Clumsy")
    assert table["Chen"].void == 1
    assert table.aside("yes")["Chen"].void == void
    assert [(f.text, f.trait, f.by) for f in table.state.facts] == [
        ("The lamps go out", "Clumsy", "Chen")
    ]


def test_yes_but_can_change_the_kind_and_waits_for_the_player():
    table = narrated("colour").aside("but", but="Only for a moment", sort="simplification")
    assert (table["Chen"].void, table.state.facts) == (1, ())
    table.aside("accept", table.join("Player", plays="Chen"))
    assert (table["Chen"].void, table.state.facts[0].but) == (0, "Only for a moment")


def test_one_tap_says_yes_but_at_a_price():
    table = narrated("complication").aside("catch").aside("accept")
    assert (table["Chen"].void, table.state.facts[0].catch) == (2, True)


def test_one_tap_says_yes_but_as_another_kind():
    table = narrated("complication").aside("as_colour").aside("accept")
    fact = table.state.facts[0]
    assert (table["Chen"].void, fact.kind, fact.catch) == (1, "colour", False)


def test_after_a_no_the_player_amends_or_withdraws():
    table = narrated("complication").aside("no").aside("amend", amended="One lamp goes out")
    assert table.state.proposals[0].text == "One lamp goes out"
    table.aside("no").aside("withdraw")
    assert (table.state.proposals, table.state.facts, table["Chen"].void) == ((), (), 1)


def test_a_simplification_needs_void_when_proposed_and_when_accepted():
    with refused("no_void"):
        narrated("simplification", Dojo(hero(void=0)))
    table = narrated("simplification").set("Chen", void=0)
    assert not table.table.prompts.open[-1].offers("yes")


def test_a_trait_must_be_on_the_sheet():
    with refused("not_your_trait"):
        narrated("colour", trait="Graceful")


def test_in_a_conflict_one_fact_for_each_action_and_the_fight_goes_on():
    fight = narrated("colour", conflict())
    with refused("one_fact"):
        narrated("colour", fight)
    assert len(narrated("colour", fight.do("kick", HIT)).state.proposals) == 2


def test_a_complication_brings_in_a_mob_in_one_step():
    table = narrated("complication").aside("spawn-lots", name="Lamplighters")
    assert (table["Lamplighters"].members, table["Lamplighters"].side, table["Chen"].void) == (
        10,
        "Villains",
        2,
    )


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Debt collectors fill the door", "Debt collectors"),
        ("Suddenly, five angry monks wave their staves!", "Angry monks"),
        ("A masked assassin slips off the roof", "Masked assassin"),
        ("A gang of pirates swings aboard", "Gang of pirates"),
        ("My old rival Iron Fan is here", "Old rival Iron Fan"),
        ("Master Wu's students arrive", "Master Wu's students"),
        ('It is the one they call "Red Crane"', "Red Crane"),
        ("De repente irrumpen más guardias imperiales desde la cocina", "Guardias imperiales"),
        ("黑衣刺客", "黑衣刺客"),
        ("They are here!", "Hired Thugs"),
    ],
)
def test_foes_are_offered_the_name_that_the_player_used(text, name):
    table = Dojo(hero()).command("narrate", "Chen", sort="complication", text=text)
    assert table.aside("spawn-mob").table.world.present[-1].name == name


@pytest.mark.parametrize("answers", [["yes"], ["catch", "accept"], ["no", "withdraw"]])
def test_a_narration_is_in_the_feed_once(answers):
    table = narrated("complication")
    for answer in answers:
        table.aside(answer)
    assert str(table.feed(table.gm)).count("The lamps go out") == 1


def test_a_narration_said_aloud_needs_no_text():
    table = Dojo(hero(), villain())
    with refused("no_words"):
        table.command("narrate", "Chen", sort="complication")
    before = len(table.feed(table.gm))
    table.command("narrate", "Chen", sort="complication", aloud=True).aside("yes")
    assert [each["kind"] for each in table.feed(table.gm)[before:]] == ["slayer.complication"]
    table.command("narrate", "Chen", sort="simplification", aloud=True)
    table.aside("weaken", weakness="Bad knee")
    assert [each.text for each in table.table.world.present[-1].weaknesses] == ["Bad knee"]
    assert (table["Chen"].void, [each.text for each in table.state.facts]) == (1, ["", ""])


def test_a_weakness_is_in_the_players_words_unless_the_overlord_rewords_it():
    table = Dojo(hero(void=3), villain())
    for fields in ({}, {"weakness": " "}, {"weakness": "The bell"}):
        table.command("narrate", "Chen", sort="simplification", text=f"I ring {table['Chen'].void}")
        table.aside("weaken", **fields)
    assert [each.text for each in table["Gao"].weaknesses] == ["I ring 3", "I ring 2", "The bell"]


def test_a_chosen_failure_may_be_narrated_aloud():
    fight = conflict().do("fail", aloud=True)
    assert (fight["Chen"].void, fight.told("slayer.fails_for_void")[0]["text"]) == (2, "")


def test_a_story_opens_from_a_premise_and_only_the_overlord_is_told_its_hook():
    table = Dojo(hero())
    player = table.join("Ana", plays="Chen")
    table.answer(
        "premise", premise="A stolen scroll", place="Canton", heroes="Cooks", hook="framed"
    )
    assert (table.state.act, table.state.place) == ("opening", "Canton")
    assert [each.text for each in table.state.facts] == ["A stolen scroll", "Cooks"]
    assert ["hook.framed" in str(table.feed(each)) for each in (table.gm, player)] == [True, False]
    table.answer("detail", sort="complication", aloud=True)
    assert table.aside("yes")["Chen"].void == 2


def test_a_complication_adds_a_prop_in_one_step():
    table = narrated("complication").aside("prop", look="barrel")
    assert table.table.stage.props_within(table["Chen"], 4)[0].look == "barrel"


def test_the_overlord_hands_out_points_and_keeps_the_board():
    table = Dojo(hero(), hero("Mei"))
    table.send("award", void=1)
    table.command("award", "Mei", insight=2).send("decree", text="It is raining")
    assert (table["Chen"].void, table["Mei"].void, table["Mei"].insight) == (2, 2, 2)
    table.send("strike_fact", fact=table.state.facts[0].id)
    assert table.state.facts == ()
