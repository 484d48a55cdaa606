import contextlib
import json
import random
from collections import Counter
from math import inf

import pytest

from tests.support.random_play import GAMES
from tests.support.sitting import Sitting, as_sent, refused
from turnbuckle_engine.games.luchador.rules.damage import put_out
from turnbuckle_engine.play.results import Entrant, Result
from turnbuckle_engine.table import SPECTATOR, Known, Refusal, read_careers
from turnbuckle_engine.table.careers.records import endings_of


class Season(Sitting):
    def __init__(self, game="luchador", seed=1):
        super().__init__(GAMES[game], demo=True, seed=seed)
        cast = self.table.world.present
        self.blue = [each.id for each in cast if each.side == cast[0].side]
        self.red = [each.id for each in cast if each.side != cast[0].side]

    def careers(self, gm=True):
        table = self.table
        seen = None if gm else {id: e["name"] for id, e in self.view(SPECTATOR)["fighters"].items()}
        return as_sent(
            read_careers(table, Known(inf, table.state.fights + gm, table.belts, seen), {})
        )

    def career(self, key):
        return next(each for each in self.careers()["careers"] if each["career"] == key)

    def tally(self, key):
        return tuple(self.career(key)["tally"].values())

    def begin(self):
        while self.state.status != "running":
            self.send("auto", prompt=self.prompt.id)

    def duel(self, one, other, winner, **billing):
        self.send("bill_fight", number=self.state.fights + 1, **billing)
        self.answer("singles", challenger=one, opponent=other)
        self.send("end_fight", fighter=winner)

    def correct(self, number, *winners, **rest):
        self.send("correct_result", number=number, correction={"winners": winners, **rest})

    def belt(self, viewer=SPECTATOR):
        (belt,) = self.view(viewer)["belts"]
        return belt["wearers"], belt["defences"]


@pytest.fixture
def season():
    season = Season()
    season.send("write_belt", id="gold", name="The Gold")
    return season


def test_a_belt_is_won_defended_and_lost(season):
    one, other = season.blue[0], season.red[0]
    season.duel(one, other, None, belts=["gold"])
    assert season.belt() == ([], 0)
    season.duel(one, other, one, belts=["gold"])
    season.duel(one, other, None, belts=["gold"])
    season.duel(one, other, other)
    season.duel(season.blue[1], other, other, belts=["gold"])
    assert season.belt() == ([one], 1)
    season.duel(one, other, other, belts=["gold"])
    assert season.belt() == ([other], 0)
    told = [each.kind.removeprefix("table.belt_") for each in season.events if "belt" in each.kind]
    assert told == ["unchanged", "won", "defended", "unchanged", "won"]
    assert [(each["fight"], each["defences"]) for each in season.careers()["lineages"]["gold"]] == [
        (2, [3]),
        (6, []),
    ]
    assert season.tally(one) == (1, 2, 2)
    assert [(each["career"], each["tally"]) for each in season.career(one)["rivals"]] == [
        (other, {"won": 1, "lost": 2, "drew": 2})
    ]


@pytest.mark.parametrize("how", ["counted_out", "disqualified"])
def test_a_holder_keeps_the_belt_on_a_technical_loss_unless_it_is_billed_otherwise(season, how):
    one, other = season.blue[0], season.red[0]
    season.send("hand_over_belt", belt="gold", holders=[one])
    season.duel(one, other, one, belts=["gold"])
    season.correct(1, other, how=how)
    assert (season.belt(), season.tally(one)) == (([one], 1), (0, 1, 0))
    assert season.career(other)["fights"][0]["how"] == how
    assert season.view(SPECTATOR)["fight"]["result"]["champion"] == other
    season.send("bill_fight", number=1, belts=["gold"], any_finish=True)
    assert season.belt() == ([other], 0)


@pytest.mark.parametrize(
    ("hows", "stopped", "endings"),
    [
        (["knocked_out", "yielded", "knocked_out"], False, ("knocked_out", "yielded")),
        (["pinned", None], False, ("pinned",)),
        (["pinned", None], True, ("stopped",)),
        (["pinned"], True, ("pinned",)),
        ([None], True, ("stopped",)),
    ],
)
def test_a_fight_lists_each_way_in_which_it_was_lost(hows, stopped, endings):
    winner = Entrant(id="won", name="Winner", side="blue", rank=1, fell=False)
    losers = [
        winner.replace(id=f"lost{n}", side="red", fell=bool(how), how=how)
        for n, how in enumerate(hows)
    ]
    result = Result(entrants=(winner, *losers), winners=("won",), stopped=stopped)
    assert endings_of(result) == endings


def test_correcting_an_old_result_rewrites_the_lineage(season):
    one, other = season.blue[0], season.red[0]
    season.duel(one, other, one, belts=["gold"])
    season.duel(one, other, one, belts=["gold"])
    assert season.belt() == ([one], 1)
    season.correct(1, other)
    assert [each["holders"][0]["career"] for each in season.careers()["lineages"]["gold"]] == [
        other,
        one,
    ]
    season.correct(2, one, counts=False)
    assert (season.belt(), season.tally(one)) == (([other], 0), (0, 1, 0))
    season.send("undo")
    season.send("correct_result", number=1)
    assert (season.belt(), season.tally(one)) == (([one], 1), (2, 0, 0))


def test_a_teams_belt_goes_only_to_a_team(season):
    season.send("remove_belt", belt="gold")
    season.send("write_belt", id="pairs", name="Pairs", team=True)
    with refused("belt_for_team"):
        season.send("hand_over_belt", belt="pairs", holders=season.blue[:1])
    season.duel(season.blue[0], season.red[0], season.red[0], belts=["pairs"])
    assert season.belt() == ([], 0)
    season.send("bill_fight", number=2, belts=["pairs"])
    season.answer("start")
    season.send("end_fight", fighter=season.red[0])
    season.correct(2, *season.red)
    assert season.belt() == (season.red, 0)


def test_a_tag_team_keeps_its_belt_when_one_of_it_is_counted_out(season):
    season.send("remove_belt", belt="gold")
    season.send("write_belt", id="pairs", name="Pairs", team=True)
    season.send("hand_over_belt", belt="pairs", holders=season.blue)
    season.send("bill_fight", number=1, belts=["pairs"])
    season.answer("tag_team")
    legal = next(id for id in season.blue if not season.table.fighters[id].at_corner)
    season.arrange(lambda play: put_out(play, play.fighters[legal], "counted_out"))
    if season.state.status == "running":
        season.send("end_fight", winner=season.table.fighters[season.red[0]].side)
    assert (season.belt(), season.tally(legal)) == ((season.blue, 1), (0, 1, 0))


def test_a_mask_won_by_a_bet_counts_only_while_the_win_does(season):
    one, other = season.blue[0], season.red[0]
    season.answer("masks", challenger=one, opponent=other)
    while season.state.status != "running":
        season.answer(season.prompt.options[0].id)
    season.send("end_fight", fighter=one)
    assert [(each["taken"], each["other"]) for each in season.career(one)["trophies"]] == [
        (True, season.table.fighters[other].name)
    ]
    season.correct(1, other)
    assert season.career(one)["trophies"] == season.career(other)["trophies"] == []


def test_the_players_learn_neither_the_next_billing_nor_an_unseen_holder(season):
    villain, name = season.red[0], season.table.fighters[season.red[0]].name
    season.send("set_fighters", fighters=[villain], hidden=True)
    season.events.clear()
    season.send("hand_over_belt", belt="gold", holders=[villain])
    season.send("bill_fight", number=1, name="Ambush", stakes="The idol")
    known = json.dumps(
        [season.careers(gm=False), season.view(SPECTATOR), season.feed(SPECTATOR)],
        ensure_ascii=False,
    )
    assert not [each for each in (villain, name, "Ambush", "idol") if each in known]
    assert season.belt(season.gm) == ([villain], 0)
    season.send("set_fighters", fighters=[villain], hidden=False)
    season.begin()
    assert season.careers(gm=False)["lineages"]["gold"][0]["holders"][0]["name"] == name
    assert season.told("table.billed") == [{"name": "Ambush"}]
    kinds = [each.kind for each in season.events]
    assert kinds.index("table.at_stake") < kinds.index("luchador.begins")


def test_a_disguise_has_its_own_career_and_belt(season):
    one, other = season.blue[0], season.red[0]
    season.send("take_alias", fighter=one, name="Nadie", mask={})
    season.duel(one, other, one, belts=["gold"])
    assert season.belt() == ([one], 0)
    season.send("wear_alias", fighter=one, worn=False)
    assert season.belt() == ([], 0)
    assert {each["career"] for each in season.careers()["careers"]} == {"as Nadie", other}


def test_an_actor_has_a_filmography():
    season = Season("slayer")
    hero = next(each for each in season.table.world.present if not each.npc)
    role = {"traits": hero.sheet.traits, "signature": hero.sheet.signature}
    for name in (hero.name, "The Drunk"):
        season.send("take_role", fighter=hero.id, name=name, **role)
        season.begin()
        season.send("end_fight", winner=hero.side)
    roles = season.career(hero.id)["roles"]
    assert [(each["name"], each["films"], each["tally"]["won"]) for each in roles] == [
        (hero.name, [1], 1),
        ("The Drunk", [1], 1),
    ]
    season.send("undo")
    assert len(season.career(hero.id)["roles"]) == 1
    with refused("no_belts"):
        season.send("write_belt", id="gold", name="The Gold")


def test_bad_requests_are_refused_with_their_cause(season):
    one, other = season.blue[0], season.red[0]
    season.duel(one, other, one)
    for code, kind, fields in [
        ("no_such_fight", "bill_fight", {"number": 3}),
        ("no_such_fight", "correct_result", {"number": 2}),
        ("unknown_belt", "bill_fight", {"number": 1, "belts": ["tin"]}),
        ("unknown_ending", "correct_result", {"number": 1, "correction": {"how": "fled"}}),
        ("winners_apart", "correct_result", {"number": 1, "correction": {"winners": [one, other]}}),
        ("winner_not_in_fight", "correct_result", {"number": 1, "correction": {"winners": ["x"]}}),
        ("belt_name_taken", "write_belt", {"id": "tin", "name": "The Gold"}),
        ("belt_for_one", "hand_over_belt", {"belt": "gold", "holders": [one, other]}),
    ]:
        with refused(code):
            season.send(kind, **fields)


def test_an_undo_step_does_not_grow_with_the_career(season):
    sizes = []
    for _ in range(12):
        season.duel(season.blue[0], season.red[0], season.blue[0], belts=["gold"])
        step = next(reversed(season.table.steps.values()))
        sizes.append(sum(len(text or "") for n, text in step.documents.items() if n != "state"))
    assert max(sizes[6:]) < 1.5 * max(sizes[:6])


def meddle(season, rng):
    number, anyone = rng.randint(1, season.state.fights + 1), rng.choice(season.blue + season.red)
    belts = list(season.table.belts)
    correction = {"winners": [anyone], "how": rng.choice(season.game.endings)}
    kind, fields = rng.choice(
        [
            *[("auto", {"prompt": season.prompt.id})] * 4,
            *[("end_fight", {"fighter": rng.choice([anyone, anyone, None])})] * 2,
            *[("undo", {}), ("redo", {})] * 2,
            ("bill_fight", {"number": number, "name": "Grudge", "belts": belts}),
            ("correct_result", {"number": number, "correction": rng.choice([correction, None])}),
            ("hand_over_belt", {"belt": "gold", "holders": rng.choice([[anyone], []])}),
        ]
    )
    with contextlib.suppress(Refusal):
        return season.send(kind, **fields)


@pytest.mark.parametrize("game", ["luchador", "slayer"])
@pytest.mark.parametrize("seed", range(2))
def test_records_and_belts_follow_the_results_that_stand(game, seed):
    """Each undo step has one set of careers, however it is reached, and they add up."""
    season, rng, by_step = Season(game, seed), random.Random(seed), {}
    if season.game.has_belts:
        season.send("write_belt", id="gold", name="The Gold")
    for _ in range(120):
        change = meddle(season, rng)
        steps = season.table.steps.values()
        done = max((each.number for each in steps if not each.undone), default=0)
        careers = season.careers()
        if change and change.step:
            by_step[done] = careers
        assert by_step.setdefault(done, careers) == careers
        results = {each["number"]: each["result"] for each in careers["fights"] if each["result"]}
        assert len(results) == season.state.fights - (season.state.status == "running")
        wins = Counter(id for result in results.values() for id in result["winners"])
        assert wins == Counter(
            {each["career"]: each["tally"]["won"] for each in careers["careers"]}
        )
        for reign in careers["lineages"].get("gold", ()):
            if reign["fight"]:
                assert reign["holders"][0]["career"] in results[reign["fight"]]["winners"]
    assert season.state.fights > 2
