"""Packs as the files that an author writes."""

from hashlib import sha256
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from turnbuckle_engine.table.packs.importing import import_pack
from turnbuckle_engine.table.packs.making import make_pack
from turnbuckle_server.packs.containers import zipped_files
from turnbuckle_server.packs.layout import text_files
from turnbuckle_server.packs.parsing import parse_pack

CRYPT = {
    "pack.yaml": "format: 2\ngame: luchador\nid: crypt\ntitle: The crypt\n",
    "scenes/1.door.yaml": "name: The door\nstory:\n  painting: street\n  cast:\n"
    "  - {id: guide, name: Lupe, fighter: boss}\n",
    "scenes/2.lair.yaml": "name: The lair\nready: warehouse\n"
    "pieces:\n- {kind: zone, name: Pit, x: 5, y: 5}\n",
    "fighters/boss.yaml": "template: suit\nname: El Jefe\nscene: lair\nat: [{x: 20, y: 10}]\n",
    "fighters/thugs.yaml": "template: suit\nname: Goon\ncount: 2\nscene: lair\n",
    "fighters/stray.yaml": "template: suit\nname: Stray\n",
    "pages/plot.md": "---\ntitle: The plot\nscene: door\nsecret: Lupe lies.\n---\n"
    "Go [down](scene:lair), with [the clue](page:clue).\n",
    "pages/clue.md": "A torn ticket.",
}


def zipped(files):
    with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return out.getvalue()


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def edited(files, path, old, new):
    assert old in files[path]
    return files | {path: files[path].replace(old, new)}


def edition(files, number):
    return edited(files, "pack.yaml", "title:", f"edition: {number}\ntitle:")


def parsed(files, game="luchador"):
    return parse_pack(zipped_files(zipped(files), 20), game)


def exported(sitting, stored=(), **chosen):
    pack, pictures = make_pack(sitting.table, len(sitting.events) + 1, stored, chosen)
    return dict(text_files(pack)) | {f"pictures/{key}.webp": id for key, id in pictures.items()}


def bring(sitting, files, **options):
    """Import them, and say each item's fate by its key."""
    pack, paths = parsed(files, sitting.game.id)
    ids = {key: sha256(files[path].encode()).hexdigest()[:8] for key, path in paths.items()}
    change, told = import_pack(sitting.table, sitting.gm, pack, ids, sitting.context, **options)
    sitting.commit(change)
    return {each.id: each.fate for each in told.items}
