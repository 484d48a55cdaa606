from tests.support.laws import standing
from tests.support.random_play import GAMES
from tests.support.sitting import Sitting, refused


def test_pinning_a_die_turns_a_hit_into_a_miss(mid_attack):
    token = mid_attack.token("Flake")
    hit = mid_attack.load(1).answer("stand").events[0]
    events = mid_attack.send("pin", action=hit.action, key="throw/die", value=6).events
    assert (mid_attack["Flake"].warmth, mid_attack.token("Flake")) == (3, token)
    assert events[-1].kind == "misses"
    assert [each.pinned for each in events[-1].working] == [False, True]
    assert mid_attack.told("table.replaced") == [{"step": hit.step}]


def test_pins_add_up_and_each_can_be_undone(mid_attack):
    action = mid_attack.load(1).answer("stand").events[0].action
    mid_attack.send("pin", action=action, key="throw/die", value=6)
    events = mid_attack.send("pin", action=action, key="throw/chance", value=6).events
    assert [each.value for each in events[-1].working] == [6, 6]
    assert mid_attack["Flake"].warmth == 2
    mid_attack.send("undo")
    assert mid_attack["Flake"].warmth == 3
    mid_attack.send("undo")
    assert mid_attack["Flake"].warmth == 2


def test_a_pin_keeps_tokens_that_were_moved_since(mid_attack):
    action = mid_attack.load(1).answer("stand").events[0].action
    mid_attack.send("move_token", piece=mid_attack.token("Frost").id, x=2, y=2)
    mid_attack.send("pin", action=action, key="throw/die", value=6)
    assert mid_attack.token("Frost").x == 2


def test_side_business_can_be_pinned(yard):
    yard.load(1).send("cocoa", yard.holly, fighter=yard["Holly"].id)
    yard.send("pin", action=None, key="cocoa", value=4)
    assert yard["Holly"].warmth == 7


def test_a_pin_never_drops_a_later_move(mid_attack):
    action = mid_attack.load(1).answer("stand").events[0].action
    mid_attack.answer("wait")
    with refused("too_late_to_pin"):
        mid_attack.send("pin", action=action, key="throw/die", value=6)


def test_a_die_is_pinned_to_one_of_its_faces(mid_attack):
    action = mid_attack.load(1).answer("stand").events[0].action
    with refused("no_such_face"):
        mid_attack.send("pin", action=action, key="throw/die", value=7)


def test_a_pin_that_changes_no_outcome_is_still_a_step(mid_attack):
    action = mid_attack.load(2).answer("stand").events[0].action
    change = mid_attack.send("pin", action=action, key="throw/die", value=1)
    assert {event.step for event in change.events} == {change.step} != {None}


def test_a_pin_never_takes_back_a_later_drag(mid_attack):
    action = mid_attack.load(1).answer("stand").events[0].action
    mid_attack.send("move_token", piece=mid_attack.token("Flake").id, x=2, y=2)
    with refused("too_late_to_pin"):
        mid_attack.send("pin", action=action, key="throw/die", value=6)


def test_a_pin_that_changes_nothing_is_undone_like_any_other():
    table = Sitting(GAMES["luchador"], demo=True, seed=1)
    dice = []
    while not dice:
        events = table.send("auto", prompt=table.prompt.id).events
        still_open = (each for each in events if each.action == table.table.action.number)
        dice = [(event.action, die) for event in still_open for die in event.working if die.sides]
    told, (action, die) = standing(table.events), dice[0]
    for _ in range(2):
        table.send("pin", action=action, key=die.key, value=die.value)
    for _ in range(2):
        table.send("undo")
    assert [each for each in standing(table.events) if each.kind != "table.undone"] == told
