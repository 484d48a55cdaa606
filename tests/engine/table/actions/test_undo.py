from tests.support.sitting import refused
from turnbuckle_engine.table import SPECTATOR, identify


def test_undo_puts_back_the_prompt_the_wound_and_the_knock_back(mid_attack):
    token = mid_attack.token("Flake")
    mid_attack.load(1).answer("stand")
    assert mid_attack.token("Flake") != token
    mid_attack.send("undo")
    assert (mid_attack["Flake"].warmth, mid_attack.token("Flake")) == (3, token)
    assert mid_attack.prompt.key == "throw/react"


def test_undo_keeps_the_dice(mid_attack):
    mid_attack.load(4).answer("stand")
    mid_attack.send("undo")
    mid_attack.reload()
    mid_attack.answer("duck")
    assert [each.value for each in mid_attack.events[-1].working] == [3, 4]
    assert mid_attack.table.undone_dice.dice == {}


def test_the_gm_may_ask_for_new_dice(mid_attack):
    mid_attack.load(4).answer("stand")
    mid_attack.send("undo", new_dice=True)
    mid_attack.load(6).answer("stand")
    assert mid_attack.told("misses")


def test_undo_goes_over_a_hundred_deep_after_a_reload(yard):
    token = yard.token("Holly")
    for step in range(130):
        yard.send(
            "move_token", yard.holly if step % 2 else yard.gm, piece=token.id, x=step / 10, y=5
        )
    yard.reload()
    for _ in range(120):
        yard.send("undo")
    assert yard.token("Holly").x == 0.9
    with refused("nothing_to_undo"):
        yard.send("undo")


def nudge(yard, viewer, name, *places):
    for x in places:
        change = yard.send("move_token", viewer, piece=yard.token(name).id, x=x, y=5)
    return change.step


def test_one_seats_run_of_moves_is_one_step(yard):
    yard.send("add_fighter", template="kid")
    steps, start = len(yard.table.steps), yard.token("Holly")
    nudge(yard, yard.holly, "Holly", *(n / 20 for n in range(1, 130)))
    yard.send("chat", text="this is no step")
    yard.reload()
    nudge(yard, yard.holly, "Holly", 7)
    assert len(yard.table.steps) == steps + 1
    yard.send("undo")
    assert yard.token("Holly") == start
    yard.send("redo")
    assert yard.token("Holly").x == 7


def test_undoing_a_run_puts_back_every_token_in_it(yard):
    before = yard.table.pieces
    assert nudge(yard, yard.gm, "Holly", 1, 2) == nudge(yard, yard.gm, "Frost", 3, 4)
    yard.send("undo")
    assert yard.table.pieces == before


def test_another_seat_another_step_or_an_undo_ends_a_run(yard):
    steps = [nudge(yard, yard.holly, "Holly", 1), nudge(yard, yard.gm, "Holly", 2)]
    yard.send("add_fighter", template="kid")
    steps.append(nudge(yard, yard.gm, "Holly", 3))
    yard.send("undo")
    steps.append(nudge(yard, yard.gm, "Holly", 4))
    assert len(set(steps)) == 4
    yard.send("undo")
    assert yard.token("Holly").x == 2


def test_a_new_move_ends_redo(yard):
    yard.answer("wait")
    yard.send("undo")
    yard.answer("throw")
    with refused("nothing_to_redo"):
        yard.send("redo")


def test_undo_revives_no_link_or_seat(yard):
    old = yard.table.keys.player
    yard.answer("wait")
    yard.send("replace_key", role="player")
    yard.send("remove_seat", seat=yard.holly.seat)
    yard.send("undo")
    assert identify(yard.table, old) is None
    assert yard.holly.seat not in yard.table.seats


def test_undoing_a_hidden_change_is_hidden(yard):
    told = len(yard.feed(SPECTATOR))
    yard.send("add_fighter", template="kid", hidden=True)
    yard.send("undo")
    assert len(yard.feed(SPECTATOR)) == told


def test_only_the_gm_undoes(yard):
    with refused("gm_only"):
        yard.send("undo", yard.holly)


def test_undoing_the_bots_move_pauses_the_table(yard):
    yard.send("autopilot", on=True, fighter=yard["Holly"].id)
    yard.wait(2)
    yard.send("undo")
    assert yard.wait(60).written == {}
