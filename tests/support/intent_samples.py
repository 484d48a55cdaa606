"""How to make up an intent of every kind. Each takes a `Crossing`, which picks what it names.

A sample may first send whatever its kind needs.
"""

import base64
from typing import get_args

from tests.support.careers import MASK, ratings
from tests.support.random_play import random_answer
from turnbuckle_engine.games.luchador.conditions import Risen
from turnbuckle_engine.games.luchador.rules.damage import let_rise, put_out
from turnbuckle_engine.play import Refusal, plain
from turnbuckle_engine.table import SYSTEM, Draft, ask_to_return
from turnbuckle_engine.table.documents.records import PracticeOf
from turnbuckle_engine.table.packs.making import make_pack

SECRET = "Zq9"
"""Only the GMs may ever read a text that has this in it."""
DESIGN = {"id": "move-1", "name": "New", "technique": "kick", "level": 2, "effects": ["ranged"]}

HERO = {
    **{"power": 2, "quickness": 3, "chi": 2, "techniques": {"punch": 3, "kick": 2, "gun_fu": 1}},
    "combos": [["jab", "hook"], ["kick", "sweep_kick"], ["block", "shoot"]],
    **{"traits": ["Orphan", "Drinks", "Hums"], "signature": "Cracks his neck"},
}


def one(**fields):
    return lambda c: {"fighter": c.fighter(), **fields}


def some(**fields):
    return lambda c: {"fighters": c.fighters(), **fields}


def arriving(**fields):
    return lambda c: {"scene": c.scene(), **fields}


def plainly(**fields):
    return lambda c: fields


def after(kind, then):
    """`then` gets the fields of an intent of that kind, once it has been sent."""
    return lambda c: then(c, c.prepare(kind))


def its(name, **fields):
    return lambda c, sent: {name: sent[name], **fields}


def answer(c):
    prompt = c.any(c.table.prompts.open)
    return {"prompt": prompt.id, **plain(random_answer(prompt, c.rng))}


def pin(c):
    for _ in range(c.rng.randint(0, 3)):
        c.play_one()
    action, die = c.any([(e.action, w) for e in c.events[-12:] for w in e.working if w.sides])
    return {"action": action, "key": die.key, "value": c.rng.randint(1, die.sides)}


def request(c):
    seat = c.any(c.players).seat
    c.commit(ask_to_return(c.table, seat, c.word() * 8, (), c.context))
    return {"seat": seat, "code": c.table.seats[seat].request.code}


def character_file(c):
    file = c.query("export_character", fighter=c.any(c.table.fighters))["text"]
    return {"file": base64.b64encode(file.encode()).decode(), "scene": c.scene()}


def edit_value(c):
    fighter = c.fighter()
    field = c.any([f for f in c.query("values", fighter=fighter)["fields"] if "low" in f])
    return {"fighter": fighter, "path": field["id"], "value": field["default"] + 1}


def correction(c):
    record = c.any([each for each in c.table.fights.values() if each.result])
    winners = [c.any(record.result.entrants).id]
    return {"number": record.number, "correction": {"winners": winners, "counts": c.coin()}}


def billing(c):
    number = c.state.fights + c.choose(private=[1], public=[0, -1])
    return {"number": number, "name": c.word(), "stakes": c.word(), "belts": list(c.table.belts)}


def rewrite(c):
    page = c.page()
    text, secret = ({"was": was, "now": f"{was} more"} for was in (page.text, page.secret))
    return {"page": page.id, "text": text, **({"secret": secret} if page.secret else {})}


def story_fight(c):
    member = c.member()
    blocks = [{"member": member["member"], "template": c.template()}]
    ready = c.any([None, "temple"])
    return {"scene": member["scene"], "blocks": blocks, "ready": ready, "begin": c.coin()}


def back_to_story(c):
    scene = c.story()
    if not c.table.scenes[scene].story.fighting:
        c.send("fight_in_story", scene=scene)
    return {"scene": scene}


def under_orders(c):
    c.send("order", fighters=(fighters := c.fighters()))
    return {"fighters": fighters}


def pack(c):
    """Of this table's own things, as if from another."""
    pack, _ = make_pack(c.table, 1, ())
    c.named_in_private = True
    return {"pack": pack.replace(heading=pack.heading.replace(id=c.word()))}


def bout(c):
    """As at a practice table that a friend has joined."""
    draft = Draft(c.table, SYSTEM, c.context)
    draft.table.header = c.table.header.replace(practice=PracticeOf(table="t", seat=c.gm.seat))
    for seat in c.table.seats.values():
        draft.update_seat(seat, role="player")
    c.commit(draft.finish("practise"))
    return {}


TABLE = {
    "import_pack": pack,
    "answer": answer,
    "auto": lambda c: {"prompt": c.any(c.table.prompts.open).id},
    "take_back": plainly(),
    "pin": pin,
    "undo": lambda c: {"new_dice": c.coin()},
    "redo": after("undo", lambda c, _: {}),
    "mend": plainly(how="continue"),
    "start_bout": bout,
    "end_fight": lambda c: {"winner": c.any(c.table.world.present).side},
    "set_habit": lambda c: {
        "subject": (it := c.any(c.game.habits)),
        "value": c.game.habits[it][-1],
    },
    "edit_value": edit_value,
    "chat": lambda c: {
        "text": c.choose(
            private=[f"/gm {SECRET}", f"/gmroll 1d6 {SECRET}", f"/w gm /me {SECRET}"],
            public=["Hello", "/me bows", "/roll 2d6", "/ooc Tea?"],
        )
    },
    "sum_up": plainly(text="So far"),
    "pause": lambda c: {"paused": not c.table.control.paused},
    "set_clocks": plainly(timer=30, pace=1),
    "set_delay": plainly(seconds=30),
    "autopilot": one(on=True),
    "order": lambda c: {"fighters": c.fighters(), "task": c.any(["attack", "spread", "hold"])},
    "cancel_order": under_orders,
    "step_in": under_orders,
    "form_squad": some(),
    "leave_squad": after("form_squad", its("fighters")),
    "write_belt": lambda c: {"id": c.word(), "name": c.word(), "team": c.coin()},
    "remove_belt": lambda c: {"belt": c.any(c.table.belts)},
    "hand_over_belt": lambda c: {
        "belt": c.any(c.table.belts),
        "holders": [c.any(c.table.fighters)],
    },
    "bill_fight": billing,
    "correct_result": correction,
    "let_in": request,
    "turn_away": lambda c: {"seat": request(c)["seat"]},
    "claim": lambda c: {"fighter": c.any(c.table.control.offered)},
    "assign": lambda c: {"fighter": c.any(c.table.fighters), "seat": c.ana.seat},
    "rename_seat": lambda c: {"name": c.word()},
    "remove_seat": lambda c: {"seat": c.join(c.word()).seat},
    "reissue_seat": lambda c: {"seat": c.any(c.players).seat},
    "promote": lambda c: {"seat": c.join(c.word()).seat, "gm": True},
    "replace_key": lambda c: {"role": c.any(["player", "spectator"])},
    "rename_table": lambda c: {"name": c.word()},
    "add_fighter": lambda c: {"template": c.template(), "count": 2, "scene": c.scene()},
    "import_character": character_file,
    "duplicate_fighters": some(),
    "remove_fighters": some(),
    "order_fighters": some(),
    "set_fighters": lambda c: {
        "fighters": c.fighters(),
        "note": SECRET,
        **c.any([{"name": c.word()}, {"benched": c.coin()}, {"secret": c.coin()}, {"theme": "t"}]),
    },
    "move_token": lambda c: {"piece": c.piece("token"), "x": c.rng.randint(1, 20), "y": 9},
    "add_scene": lambda c: {"id": c.word(), "story": {"text": c.word()}, "mapless": True},
    "duplicate_scene": lambda c: {"scene": c.scene(), "id": c.word()},
    "set_scene": lambda c: {"scene": c.scene(), "note": SECRET, "music": c.word()},
    "show_scene": lambda c: {"scene": c.any(c.table.scenes)},
    "remove_scene": lambda c: {"scene": c.scene()},
    "add_pieces": lambda c: {
        "pieces": [{"id": c.word(), "kind": "prop", "scene": c.scene(), "x": 3, "y": 3}]
    },
    "move_pieces": lambda c: {"pieces": [c.piece("prop")], "dx": 1, "dy": 1},
    "set_pieces": lambda c: {"pieces": [c.piece("prop")], "note": SECRET, "name": c.word()},
    "duplicate_pieces": lambda c: {"pieces": [c.piece("prop")]},
    "remove_pieces": lambda c: {"pieces": [c.piece("prop")]},
    "set_story": lambda c: {"scene": c.story(), "text": c.word(), "painting": "crypt"},
    "add_to_cast": lambda c: {"scene": c.story(), "id": c.word(), "name": c.word()},
    "set_cast_member": lambda c: {**c.member(), "name": c.word()},
    "remove_from_cast": lambda c: c.member(),
    "fight_in_story": story_fight,
    "resume_story": back_to_story,
    "write_page": lambda c: {"id": c.word(), "title": c.word(), "text": "Clue", "scene": c.scene()},
    "edit_page": rewrite,
    "share_page": lambda c: {"page": c.any(c.table.pages), "to": c.any(["all", [c.ana.seat], []])},
    "remove_page": lambda c: {"page": c.page().id},
}


def ringside(c):
    fighter = c.fighter()
    calls = c.query("ringside_calls", fighter=fighter)["options"]
    return {"fighter": fighter, "option": c.any(calls)["id"]}


def rise(c):
    fighter = c.fighter()

    def kill(play):
        put_out(play, play.fighters[fighter], "dead")
        let_rise(play, play.fighters[fighter], c.any(get_args(Risen)))

    c.arrange(kill)
    return {"kind": "ringside", "fighter": fighter, "option": "rise"}


def tag(c):
    for _ in range(40):
        if tags := [e.id for e in c.prompt.options if e.id.startswith("tag-") and e.enabled]:
            return {"kind": "answer", "prompt": c.prompt.id, "option": tags[0]}
        if (c.state.match, c.state.status) != ("tag", "running"):
            break
        c.play_one()
    raise Refusal("nobody_to_tag")


def build(c):
    return c.query("stat_block", fighter=c.any(c.table.fighters))["build"]


def newcomer(**fields):
    return after("begin_luchador", lambda c, _: {"fighter": c.newest, **fields})


def withdraw(c):
    c.send("withdraw_checks")
    c.prepare("call_check")
    return {}


def train(c):
    who = c.table.fighters[c.fighter()]
    c.send("award_experience", fighter=who.id, points=20)
    c.send("allow_training")
    return {"fighter": who.id, "wish": {"skills": {"slam": who.expertise("slam") + 1}}}


LUCHADOR = {
    "ringside": ringside,
    "ringside: rise": rise,
    "answer: tag": tag,
    "award_heat": one(),
    "award_experience": one(points=3),
    "spawn_build": lambda c: {"name": "Ultra", "side": "B", "build": build(c), "scene": c.scene()},
    "edit_build": lambda c: {"fighter": c.fighter(), "build": build(c)},
    "begin_luchador": arriving(name="Nuevo", style="technico"),
    "reroll_statistic": newcomer(stat="wits"),
    "finish_luchador": newcomer(name="Hecho", mask=MASK),
    "submit_paper": arriving(name="Papel", paper={"style": "technico", "stats": ratings()}),
    "generate_luchadors": arriving(rank="rookie", side="Rudos"),
    "call_check": lambda c: {"summons": {"fighters": [c.fighter()], "ability": "wits"}},
    "withdraw_checks": withdraw,
    "pass_time": plainly(spell={"hours": 30}),
    "end_night": plainly(),
    "allow_training": plainly(),
    "train": train,
    "design_signature": one(move={"name": "Chop", "attack": "slam"}),
    "forget_signature": after("design_signature", its("fighter", place=0)),
    "unmask": one(),
    "restore_mask": after("unmask", its("fighter")),
    "restyle": one(name="Otro", mask=MASK),
    "take_alias": one(name="La Sombra", mask=MASK),
    "wear_alias": after("take_alias", its("fighter", worn=False)),
    "reveal_alias": after("take_alias", its("fighter")),
}


def sheet(c):
    return c.any([f for f in c.table.fighters.values() if not f.npc]).sheet.model_dump(mode="json")


def improve(c):
    c.answer("end_scene")
    while c.state.phase != "framing":
        c.play_one()
    fighter = c.prepare("ask_to_train")["fighter"]
    c.send("award", fighter=fighter, insight=20)
    c.answer("improvement")
    c.answer("describe", place="A waterfall")
    return {"fighter": fighter, "buy": "kick"}


def combos(c, sent):
    combos = list(c.table.fighters[sent["fighter"]].sheet.combos)
    combos[c.rng.randrange(len(combos))] = ("kick", "punch")
    return {"fighter": sent["fighter"], "combos": combos}


def mob(**fields):
    return lambda c: {"fighter": c.fighter(lambda each: each.members > 1), **fields}


def leading(c):
    return {"mob": mob()(c)["fighter"], "fighter": c.fighter(lambda f: f.npc and f.members == 1)}


SLAYER = {
    "narrate": one(sort="colour", text="Rain"),
    "direct": lambda c: {"call": c.any(["action", "stakes", "cut"]), "stakes": "All"},
    "decree": plainly(text="Thunder"),
    "strike_fact": after("decree", lambda c, _: {"fact": c.any(c.state.facts).id}),
    "award": one(void=1),
    "spawn": arriving(foe="mob"),
    "match_party": arriving(),
    "boost": one(boost="chi"),
    "weaken": one(weakness={"text": "Knee", "effect": "exposed"}),
    "lift_weakness": after("weaken", its("fighter", text="Knee")),
    "reinforce": mob(members=1),
    "split": mob(members=1),
    "merge": after("split", lambda c, sent: {"fighter": c.newest, "into": sent["fighter"]}),
    "lead": leading,
    "leave_mob": after("lead", its("fighter")),
    "build_hero": arriving(name="Chen", sheet=HERO),
    "take_role": one(name="Monk", traits=["Calm", "Old", "Wry"], signature="Palm"),
    "restyle": one(look=2, renamed={}),
    "write_sheet": lambda c: {"name": "Rewritten", "sheet": sheet(c), "scene": c.scene()},
    "ask_to_train": after("grant_setback", its("fighter")),
    "grant_setback": lambda c: {"fighter": c.fighter(lambda each: each.present and not each.npc)},
    "improve": improve,
    "rework_combos": after("improve", combos),
    "invent": one(design=DESIGN),
    "discard_design": after("invent", its("fighter", design=DESIGN["id"])),
    "mark_box": one(box=1, marked=True),
    "break_holds": one(),
}

SAMPLES = {"luchador": TABLE | LUCHADOR, "slayer": TABLE | SLAYER}
