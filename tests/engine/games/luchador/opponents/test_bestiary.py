"""Section 15's stat blocks, and the GM's tools for them."""

import pytest

from tests.support.random_play import RandomPlay
from tests.support.ring import Ring, block, mercy, scorpion
from turnbuckle_engine.games.luchador import GAME
from turnbuckle_engine.games.luchador.opponents.bestiary import BLOCKS
from turnbuckle_engine.games.luchador.opponents.blocks import stat_block
from turnbuckle_engine.table import Refusal

# Initiative, fatigue, resilience and vitality; skill ratings; weapons' damage. Misprints mended.
PRINTED = {
    "citizen": ((16, 6, 6, 30), [14, 14], []),
    "fan_cute": ((15, 4, 4, 20), [15, 16], []),
    "fan_rabid": ((15, 6, 6, 30), [15, 14, 14, 14], []),
    "referee": ((16, 6, 6, 30), [14, 14], []),
    "valet": ((16, 6, 5, 25), [14, 14, 15, 15, 15], []),
    "suit": ((16, 4, 4, 20), [14, 15], []),
    "suit_evil": ((17, 6, 6, 30), [14, 14, 16, 16, 17], []),
    "reporter": ((16, 6, 6, 30), [14, 17, 16, 16], []),
    "ganger_impressionable": ((15, 5, 6, 30), [14, 14, 14], [5]),
    "ganger_hardened": ((16, 6, 6, 30), [16, 15, 16, 15, 15, 15, 14], [8]),
    "ganger_enforcer": ((16, 7, 8, 40), [17, 15, 16, 17, 15, 17, 15, 17, 15], [8, 8, 10]),
    "dog": ((17, 6, 5, 25), [16], []),
    "mercenary": ((17, 7, 7, 35), [18, 16, 16, 18, 16, 15], [12, 8, 5]),
    "rubber_faced_ghost": ((16, 6, 6, 30), [14, 15, 15, 14, 18, 18, 16], []),
    "femme_fatale": ((19, 7, 5, 25), [17, 17, 17, 16, 20, 18, 19, 20], [7]),
    "mad_scientist": ((19, 6, 4, 20), [14, 14, 16, 16, 19], []),
    "monkey": ((18, 4, 4, 20), [18, 18, 18], [4]),
    "orangutan": ((17, 6, 8, 40), [16, 16, 18], []),
    "chupacabra": ((18, 7, 6, 30), [17], []),
    "aztec_warrior": ((17, 8, 8, 40), [18, 16, 16, 20, 18, 16, 15, 15], [8]),
    "mummy_awakened": ((15, 10, 12, 0), [15, 15, 21, 20, 21], []),
    "mummy_restored": ((19, 10, 10, 0), [18, 16, 18, 18, 18, 17, 21, 21, 18], [9]),
    "unstoppable_killer": ((14, 9, 10, 50), [16, 16, 16, 18, 18, 18], [10, 9]),
    "zombie_shambling": ((14, 5, 7, 0), [13, 13], []),
    "zombie_brain_eater": ((14, 5, 7, 0), [14, 14], []),
    "zombie_voodoo": ((14, 7, 8, 0), [15, 15, 14, 17, 17], []),
    "masked_demon": ((19, 10, 12, 60), [20, 20, 20, 20, 20, 20, 20, 20, 20], []),
    "vampire_woman": ((18, 8, 9, 0), [17, 17, 17, 17, 18, 17, 17, 17, 18, 17], []),
    "umbral_soldier": ((17, 6, 6, 30), [18, 16, 16, 18, 16, 15, 15], [12, 8, 5]),
    "umbral_enforcer": ((17, 7, 8, 40), [18, 17, 16, 19, 17, 17, 16, 15, 15], [12, 8, 6]),
    "umbral_leader": ((18, 8, 7, 35), [19, 18, 19, 17, 16, 17, 17, 17, 18, 16], [12, 8, 5]),
}


def test_the_bestiary_has_every_block():
    listings = Ring(scorpion(), begin=False).query("bestiary")["listings"]
    assert sorted(each["block"]["block"] for each in listings) == sorted(PRINTED)


@pytest.mark.parametrize("id", PRINTED)
def test_a_block_works_out_to_its_printed_numbers(id):
    shown = stat_block(block(id))
    figures = shown.figures
    assert PRINTED[id] == (
        (figures.initiative, figures.fatigue, figures.resilience, figures.vitality),
        [each.rating for each in figures.skills if each.rating],
        [each.damage for each in shown.weapons],
    )


@pytest.mark.parametrize("first", range(0, len(BLOCKS), 2))
def test_random_play_over_every_block_never_sticks(first):
    pair = [block(id) for id in list(BLOCKS)[first : first + 2]]
    sitting = RandomPlay(GAME, first, GAME.demo()[first // 2 % 4].replace(side="Us"), *pair)
    for _ in range(50):
        sitting.play_one()
        assert any(option.enabled for option in sitting.prompt.options)


def test_a_squad_of_a_changed_block_is_spawned_in_one_step():
    ring = Ring(scorpion(), begin=False)
    build = stat_block(block("fan_rabid")).build.model_dump() | {"traits": ["body_armor"]}
    ring.send("spawn_build", name="Ultra", side="Rudos", build=build, block="fan_rabid", count=3)
    assert [ring[name].has("body_armor") for name in ("Ultra", "Ultra 2", "Ultra 3")] == [True] * 3


@pytest.mark.parametrize("kind", ["spawn_build", "generate_luchadors"])
def test_opponents_for_a_scene_wait_unseen_only_until_it_is_shown(kind):
    ring = Ring(scorpion(), begin=False)
    player = ring.join("Player")
    build = stat_block(block("fan_rabid")).build.model_dump()
    terms = {"name": "Ultra", "build": build} if kind == "spawn_build" else {"rank": "rookie"}
    ring.load(*[1] * 200).send("add_scene", id="later")
    ring.send(kind, side="Rudos", scene="later", **terms)
    assert "Rudos" not in str([ring.view(player), ring.feed(player)])
    ring.send("show_scene", scene="later")
    ring.send(kind, side="Rudos", scene="later", **terms)
    assert [each.side for each in ring.table.world.present] == ["Red", "Rudos", "Rudos"]


def test_editing_a_block_changes_what_follows_from_it():
    ring = Ring(block("citizen", loss=30), mercy(), begin=False)
    build = ring.query("stat_block", fighter=ring["citizen"].id)["build"]
    build["stats"]["strength"] = 3
    ring.send("edit_build", fighter=ring["citizen"].id, build=build)
    assert (ring["citizen"].vitality, ring["citizen"].loss) == (20, 20)


def test_a_secret_block_is_not_for_players_to_read():
    ring = Ring(block("citizen", secret=True), mercy(), begin=False)
    with pytest.raises(Refusal):
        ring.query("stat_block", ring.join("Ana", plays="Mercy"), fighter=ring["citizen"].id)


def test_a_clone_has_the_body_but_less_of_the_mind_and_no_fame():
    ring = Ring(block("mad_scientist"), scorpion(sheet={"fame": 5}, heat=2), begin=False)
    clone = ring.call("Scorpion", "clone", servile=True)["Scorpion 2"]
    assert [rating for _, rating in clone.sheet.stats] == [13, 14, 14, 9, 12, 12]
    assert (clone.expertise("grab"), clone.expertise("armed"), clone.fame, clone.heat) == (
        2,
        0,
        0,
        0,
    )


def with_a_clone(**how):
    return Ring(block("mad_scientist"), scorpion(), begin=False).call("Scorpion", "clone", **how)


def test_a_clone_serves_its_maker_until_the_gm_has_it_turn():
    ring = with_a_clone()
    assert ring["Scorpion 2"].side == ring["mad_scientist"].side
    assert ring.call("Scorpion 2", "rebel")["Scorpion 2"].side == "Red"


@pytest.mark.parametrize(("servile", "sign"), [(False, "withering"), (True, "doubting")])
def test_a_clone_withers_in_its_last_week_and_then_dies(servile, sign):
    ring = with_a_clone(weeks=2, servile=servile)
    for days in (7, 6, 1):
        assert ring["Scorpion 2"].out == "no"
        ring.send("pass_time", spell={"days": days})
    assert [each["what"] for each in ring.told("luchador.afflicted")] == [sign, "withered"]
    assert ring["Scorpion 2"].out == "dead"


def test_destroyed_foes_stay_behind_and_beaten_ones_follow():
    zombie = block("zombie_shambling", out="debilitated", injury=40)
    ring = Ring(scorpion(), zombie, block("citizen", out="pinned"), begin=False)
    fell_in = ring.table.showing.scene
    ring.send("add_scene", id="later")
    ring.send("show_scene", scene="later")
    assert [each.name for each in ring.table.world.present] == ["Scorpion", "citizen"]
    assert len(ring.table.stage.tokens()) == 2
    ring.send("show_scene", scene=fell_in)
    assert len(ring.table.world.present) == 3
