import math

import pytest

from turnbuckle_engine.play import Fighter, Platform, Prop, Scene, Stage, Token, Wall

ANA, BEA = (Fighter(id=name, name=name, side=name) for name in ("ana", "bea"))


def stage(ana, bea, *scenery, **scene):
    made = Stage(Scene(id="s", **scene), {piece.id: piece for piece in scenery})
    for fighter, point in ((ANA, ana), (BEA, bea)):
        token = Token(id=f"s-{fighter.id}", scene="s", fighter=fighter.id, x=0, y=0)
        made.put(token.id, made.moved_to(token, *point))
    return made


def wall(x, **fields):
    return Wall(id="wall", scene="s", points=((x, 0), (x, 40)), **fields)


def platform(x, **fields):
    return Platform(id="platform", scene="s", x=x, y=20, width=10, depth=10, height=8, **fields)


def crate(x):
    return Prop(id="crate", scene="s", x=x, y=20, height=4)


def places(tokens):
    return [(token.x, token.y, token.height) for token in tokens]


def test_distance_is_along_the_ground():
    assert stage((24, 12), (30, 20), platform(30)).distance(ANA, BEA) == 10


def test_without_a_map_nothing_is_measured_or_moved():
    bare = stage((10, 20), (20, 20), mapless=True)
    assert (bare.distance(ANA, BEA), bare.height(ANA), bare.run_up(ANA, BEA)) == (None,) * 3
    assert [*bare.pushed(BEA, ANA, 5), *bare.closed_in(ANA, BEA)] == []


@pytest.mark.parametrize(("look", "blocked"), [("wall", True), ("door", False), ("ropes", False)])
def test_only_a_solid_wall_stops_a_walk(look, blocked):
    assert stage((10, 20), (20, 20), wall(15, look=look)).walled_off(ANA, BEA) is blocked


def test_hidden_scenery_is_not_there():
    ghosts = stage((10, 20), (20, 20), wall(15, hidden=True), platform(20, hidden=True))
    assert (ghosts.walled_off(ANA, BEA), ghosts.height(BEA)) == (False, 0)


@pytest.mark.parametrize(
    ("scenery", "feet", "rest"),
    [((), 6, 26), ((), 99, 40), ((wall(25, look="ropes"),), 9, 23.5), ((crate(26),), 12, 24)],
)
def test_knock_back_ends_at_the_edge_the_ropes_or_higher_ground(scenery, feet, rest):
    assert places(stage((10, 20), (20, 20), *scenery).pushed(BEA, ANA, feet)) == [(rest, 20, 0)]


def test_knock_back_can_go_over_a_platforms_edge():
    assert places(stage((20, 20), (23, 20), platform(20)).pushed(BEA, ANA, 5)) == [(28, 20, 0)]


def test_a_run_up_starts_at_the_ropes():
    assert stage((15, 20), (20, 20), wall(5, look="ropes")).run_up(ANA, BEA) == 10.5


def test_closing_in_ends_toe_to_toe_or_where_the_feet_run_out():
    apart = stage((5, 20), (30, 20))
    assert places(apart.closed_in(ANA, BEA)) == [(27, 20, 0)]
    assert places(apart.closed_in(ANA, BEA, 10)) == [(15, 20, 0)]


def test_a_partial_advance_stops_at_a_wall():
    assert places(stage((5, 20), (30, 20), wall(10)).closed_in(ANA, BEA, 10)) == [(8.5, 20, 0)]


def test_nothing_is_reached_through_a_wall():
    walled = stage((10, 20), (14, 20), wall(12), crate(14))
    assert walled.props_within(ANA, 9) == walled.perches_within(ANA, 9) == []


def test_climbing_ends_on_the_nearest_edge():
    below = stage((10, 20), (5, 5), platform(20))
    assert places(below.climbed(ANA, *below.perches_within(ANA, 6))) == [(16, 20, 8)]


def test_whoever_stands_on_a_smashed_prop_falls():
    on_top = stage((10, 20), (5, 5), crate(10))
    wreck, *fallen = on_top.smashed(on_top.underfoot(ANA))
    assert (wreck.broken, places(fallen)) == (True, [(10, 20, 0)])


def test_putting_back_neither_reveals_nor_revives():
    now = stage((10, 20), (20, 20))
    ana, bea = now.token(ANA), now.token(BEA)
    now.put(ana.id, ana.replace(x=12, hidden=True))
    now.put(bea.id, None)
    now.put_back(ana.id, ana)
    now.put_back(bea.id, bea)
    assert (now.token(ANA).x, now.token(ANA).hidden, now.token(BEA)) == (10, True, None)


def test_closing_in_on_someone_perched_does_not_land_on_a_bystander():
    bystander = Token(id="s-cat", scene="s", fighter="cat", x=17, y=20)
    (token,) = stage((5, 20), (20, 20), crate(20), bystander).closed_in(ANA, BEA)
    assert (token.x, token.y) != (17, 20)


def bystanders(*points):
    return [Token(id=f"s-{x}-{y}", scene="s", fighter="cat", x=x, y=y) for x, y in points]


def test_a_dozen_attackers_each_find_a_place_within_reach():
    ring = stage((5, 20), (20, 20))
    for number in range(12):
        (token,) = ring.closed_in(ANA, BEA)
        assert not ring.crowded((token.x, token.y), token.id)
        assert math.dist((token.x, token.y), (20, 20)) <= 6
        ring.put(str(number), token.replace(id=str(number)))


def test_knock_back_and_a_partial_advance_stop_short_of_a_bystander():
    busy = stage((5, 20), (20, 20), *bystanders((12, 20), (26, 20)))
    assert places(busy.pushed(BEA, ANA, 6)) == [(23, 20, 0)]
    assert places(busy.closed_in(ANA, BEA, 7)) == [(9, 20, 0)]


def test_a_second_climber_hangs_on_beside_the_first():
    taken = stage((10, 20), (20, 20), crate(20))
    assert places(taken.climbed(ANA, taken.underfoot(BEA))) == [(16.5, 20, 4)]
