import json

import msgpack
import pytest
from click.testing import CliRunner

from tests.support.archives import export, import_, members, zipped
from turnbuckle_server.cli import main

ZEROS = f"[{'0,' * 1_000_000}0]"


def with_documents(parts, more):
    return {**parts, "documents.json": json.dumps(json.loads(parts["documents.json"]) | more)}


def with_row(parts, events):
    row = msgpack.packb((0, msgpack.packb({"at": 1, "events": events})))
    return {**parts, "history/events.msgpack": row}


DENSE = {
    "the documents": lambda p: {**p, "documents.json": ZEROS},
    "a document": lambda p: with_documents(p, {"header": ZEROS}),
    "many documents": lambda p: with_documents(
        p, {f"pieces/{n}": ZEROS[:700_000] for n in range(10)}
    ),
    "an undo step": lambda p: with_documents(
        p, {"steps/1": json.dumps({"documents": {"state": ZEROS}})}
    ),
    "the manifest": lambda p: {**p, "manifest.json": ZEROS},
    "a row": lambda p: with_row(p, [[0] * 1000] * 1000),
}


@pytest.mark.parametrize("where", DENSE)
def test_a_small_file_of_countless_values_is_refused_unparsed(server, table, tmp_path, where):
    file = zipped(DENSE[where](members(export(server, table))))
    refused = import_(server, file)
    assert (refused.status_code, refused.json()["code"]) == (413, "archive_too_dense")

    manifest = json.dumps({"turnbuckle": "backup", "version": 1, "tables": [table["id"]]})
    backup = tmp_path / "backup"
    backup.write_bytes(zipped({"manifest.json": manifest, f"tables/{table['id']}": file}))
    restored = CliRunner().invoke(main, ["restore", str(backup), "--data-dir", str(tmp_path)])
    assert refused.json()["message"] in restored.output
