"""The pictures in what spectators have been shown."""

from base64 import b64encode
from collections.abc import Iterable, Iterator

from turnbuckle_server.history.reader import HistoryReader
from turnbuckle_server.history.rows import View


def pictures_in(view: View) -> Iterator[str]:
    yield from filter(None, (scene["picture"] for scene in view["stage"]["scenes"].values()))
    yield from filter(None, (fighter["portrait"] for fighter in view["fighters"].values()))
    for story in filter(None, (scene.get("story") for scene in view["stage"]["scenes"].values())):
        yield from filter(None, (story["picture"], *(each["portrait"] for each in story["cast"])))


async def inlined(history: HistoryReader, ids: Iterable[str]) -> dict[str, str]:
    blobs = {id: await history.store.blob(history.table, id) for id in ids}
    return {
        id: f"data:image/webp;base64,{b64encode(blob).decode()}"
        for id, blob in blobs.items()
        if blob
    }
