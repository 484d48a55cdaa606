import re

import pytest
from click.testing import CliRunner

from tests.support.maps import picture
from tests.support.packs import CRYPT, bring, edited, parsed, unzipped, zipped
from tests.support.processes import ROOT
from tests.support.sitting import Sitting, refused
from turnbuckle_engine.games.luchador import GAME
from turnbuckle_engine.play import Refusal
from turnbuckle_server.cli import main
from turnbuckle_server.packs.containers import zipped_files
from turnbuckle_server.packs.parsing import parse_pack
from turnbuckle_server.packs.reader import read_pack
from turnbuckle_server.refusals import message
from turnbuckle_server.uploads.memory import Budget

LAIR = "scenes/2.lair.yaml"


def test_a_folder_zipped_on_windows_or_a_mac_reads_the_same():
    saved = {
        "Crypt\\" + path.replace("/", "\\"): "\ufeff" + text.replace("\n", "\r\n")
        for path, text in CRYPT.items()
    }
    litter = ("Crypt/pages/.DS_Store", "__MACOSX/Crypt/._pack.yaml", "Crypt/README.md", "Crypt/x/")
    assert parsed(saved | dict.fromkeys(litter, "")) == parsed(CRYPT)


def test_words_stay_text_and_files_come_in_the_order_of_their_numbers():
    more = {"scenes/10.no.yaml": "name: No\nnote: 1:30\nwidth: 010\ngrid: yes\nsquare:"}
    scenes = parsed(CRYPT | more)[0].scenes
    assert list(scenes) == ["door", "lair", "no"]
    scene = scenes["no"].scene
    assert (scene.name, scene.note, scene.width, scene.grid) == ("No", "1:30", 10, True)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({LAIR: "name: A\nname: B"}, "2.lair.yaml is not valid YAML at line 2"),
        ({LAIR: "a: &a [1]\nb: [*a, *a]"}, "2.lair.yaml is not valid YAML at line 2"),
        ({LAIR: "name: !!binary AAAA"}, "2.lair.yaml is not valid YAML at line 1"),
        ({LAIR: "[a]: 1"}, "2.lair.yaml is not valid YAML at line 1"),
        ({LAIR: "- name"}, "2.lair.yaml must hold fields"),
        ({LAIR: "width: -1"}, "2.lair.yaml, width is wrong"),
        ({LAIR: "pieces: [{kind: token}]"}, "2.lair.yaml, pieces.0 is wrong"),
        ({LAIR: "name: señal".encode("latin-1")}, "2.lair.yaml is not UTF-8"),
        ({LAIR: "picture: gone"}, "2.lair.yaml names pictures/gone"),
        ({LAIR: "story: {cast: [{id: a, name: A}, {id: a, name: B}]}"}, "the same id"),
        ({LAIR: "a: " + "[" * 30 + "]" * 30}, "far more files"),
        ({LAIR: " " * (17 << 20)}, "text is over the limit of 16 MB"),
        ({"pictures/big.png": bytes(21 << 20)}, "more than the limit of 20 MB"),
        ({f"pages/{n}.md": "" for n in range(5000)}, "far more files"),
        ({"pages/clue.md": "---\ntitle: a\nb: c: d\n---"}, "clue.md is not valid YAML at line 3"),
        ({"pages/clue.md": "\n---\nsecret: Forged.\nA ticket."}, "between two lines of ---"),
        ({LAIR: ""}, "2.lair.yaml must hold fields"),
        ({"pages/3.clue.md": ""}, "have the same key"),
        ({"pages/a clue.md": ""}, "a clue.md needs a name"),
        ({"../pages/clue.md": "", "page/clue.md": ""}, "page/clue.md is not in scenes"),
        ({"old/pack.yaml": ""}, "exactly one pack.yaml"),
        (edited(CRYPT, "pack.yaml", "format: 2", "format: 99\nmore: 1"), "newer Turnbuckle"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_file_and_the_cause(change, said):
    with pytest.raises(Refusal) as caught:
        parsed(CRYPT | change)
    assert said in message(caught.value)


def test_a_pack_that_is_cut_or_altered_is_refused():
    whole = zipped(CRYPT)
    for data in (b"", whole[:-30], whole[:50] + b"\0\0\0" + whole[53:]):
        with refused("pack_damaged"):
            parse_pack(zipped_files(data, 20), "luchador")
    with refused("pack_is_a_table"):
        parsed({"manifest.json": "{}"})


def test_a_small_pack_of_vast_pictures_is_refused_before_any_is_decoded():
    blank = picture((4096, 4096), mode="1", colour=0)
    files = CRYPT | {f"pictures/{n}.png": blank for n in range(60)}
    files["pages/clue.md"] = "".join(f"![]( picture:{n})" for n in range(60))
    with refused("pack_too_dense"):
        read_pack(zipped_files(zipped(files), 20), "luchador", Budget(400, 0))


def test_the_command_checks_a_folder_and_zips_it(tmp_path):
    files = {path: text.encode() for path, text in CRYPT.items()}
    files |= {"pages/clue.md": b"![](picture:ticket)", "pictures/ticket.png": picture()}
    for path, data in files.items():
        (tmp_path / "crypt" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "crypt" / path).write_bytes(data)
    command = ["pack", str(tmp_path / "crypt"), str(tmp_path / "crypt.zip")]
    said = CliRunner().invoke(main, command).output
    assert said == "The crypt, edition 1\nscenes: 2, fighters: 4, pages: 2, pictures: 1\n"
    (tmp_path / "crypt/pictures/ticket.png").write_bytes(picture()[:60])
    assert "pictures/ticket.png is damaged" in CliRunner().invoke(main, command).output
    assert unzipped((tmp_path / "crypt.zip").read_bytes()) == files


def test_the_manuals_example_is_a_pack():
    manual = (ROOT / "docs/packs.md").read_text()
    files = dict(re.findall(r"```yaml\n# (\S+)\n(.+?)```", manual, re.S))
    files["pages/plot.md"] = re.search(r"```markdown\n(.+?)```", manual, re.S)[1]
    fates = bring(Sitting(GAME), files | {"pictures/ticket.png": "a picture"})
    assert list(fates) == ["door", "lair", "guards", "guards/2", "guards/3", "plot"]
