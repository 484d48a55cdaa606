from tests.support.sitting import refused
from tests.support.squad_fights import SquadFight


def test_opponents_brought_in_together_are_a_squad_unless_players_may_claim_them():
    table = SquadFight("luchador", count=3)
    table.send("add_fighter", template="ganger_hardened")
    table.send("add_fighter", template="nudo", count=2, offered=True)
    assert table.view()["squads"] == [table.squad]
    table.send("generate_luchadors", rank="rookie", count=2, side="Los Rudos")
    table.send("duplicate_fighters", fighters=table.squad[:1])
    table.reload()
    assert [len(each) for each in table.view(table.players[0])["squads"]] == [4, 2]


def test_the_gm_splits_and_joins_squads_in_mid_fight_and_can_undo_it():
    table = SquadFight("slayer", count=5).begin()
    a, b, c, d, e = table.squad
    table.send("form_squad", fighters=[d, e])
    table.send("leave_squad", fighters=[a])
    table.step()
    assert table.view()["squads"] == [[b, c], [d, e]]
    table.send("form_squad", fighters=table.squad)
    assert table.view()["squads"] == [table.squad]
    table.send("undo")
    assert table.view()["squads"] == [[b, c], [d, e]]
    with refused("squad_apart"):
        table.send("form_squad", fighters=[a, table.heroes[0]])
    with refused("gm_only"):
        table.send("leave_squad", table.players[0], fighters=[b])


def test_a_squad_says_nothing_of_its_hidden_members():
    table = SquadFight("luchador", count=3, hidden=True)
    for shown, known in ((0, []), (1, []), (2, [table.squad[1:]])):
        table.send("set_fighters", fighters=table.squad[3 - shown :] or table.heroes, hidden=False)
        assert table.view(table.players[0])["squads"] == known
        assert table.view()["squads"] == [table.squad]
