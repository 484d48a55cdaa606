"""A table's blobs, each in the table's own fields or in the object store. None ever changes."""

from contextlib import suppress

from turnbuckle_server.store.backend import Backend
from turnbuckle_server.store.contract import BlobsDown, NoSuchTable, StoreDamaged, StoreDown
from turnbuckle_server.store.encoding.layout import BLOB, Part, read_files, read_index
from turnbuckle_server.store.encoding.packing import pack
from turnbuckle_server.store.objects import Objects

USES_OBJECTS = "uses-object-store"


class Blobs:
    def __init__(self, backend: Backend, objects: Objects | None) -> None:
        self.backend = backend
        self.objects = objects
        self._noted = False

    async def get(self, table: str, name: str) -> bytes | None:
        folder, data = await self.backend.read(table, "folder", BLOB + name, bulk=True)
        if data is None and folder and self.objects:
            return await self.objects.get(f"{folder.decode()}/{name}")
        return data

    async def part(self, table: str, part: Part) -> bytes:
        if (data := await self.get(table, part.name)) is not None:
            return data
        names, fields = await self.listed(table)
        if not fields:
            raise NoSuchTable(table)
        if part.name not in names:
            raise StoreDown("The table's history changed while it was being read. Try again.")
        raise StoreDamaged(f"the blob of its changes {part.first} to {part.last} is missing")

    async def send(self, folder: bytes, name: str, data: bytes) -> None:
        """Put a blob in the object store, without which the server will not start from then on."""
        assert self.objects is not None
        await self.objects.put(f"{folder.decode()}/{name}", data)
        if not self._noted:
            await self.backend.keep(USES_OBJECTS, "yes")
            self._noted = True

    async def move_out(self, table: str) -> None:
        """Send the blobs that are still in the table's fields to the object store."""
        for field in await self.backend.names(table) if self.objects else ():
            if field.startswith(BLOB):
                folder, data = await self.backend.read(table, "folder", field, bulk=True)
                if folder and data is not None:
                    await self.send(folder, field.removeprefix(BLOB), data)
                    await self.backend.remove(table, [field], expect={"folder": folder})

    async def listed(self, table: str) -> tuple[set[str], dict[str, bytes]]:
        """The names of the blobs that the table refers to, and the fields that say so."""
        names = ("folder", "files", "index")
        values = await self.backend.read(table, *names, bulk=True)
        fields = {name: value for name, value in zip(names, values, strict=True) if value}
        if not fields:
            return set(), {}
        parts = read_index(fields["index"]).parts()
        return {*read_files(fields["files"]), *(part.name for part in parts)}, fields

    async def remove_unlisted(self, table: str) -> None:
        """A blob is listed by the write that adds it, so one that was seen before is an orphan."""
        fields = [name for name in await self.backend.names(table) if name.startswith(BLOB)]
        if fields:
            names, expect = await self.listed(table)
            orphans = [field for field in fields if field.removeprefix(BLOB) not in names]
            await self.backend.remove(table, orphans, expect=expect)

    async def sizes(self, table: str) -> dict[str, int]:
        [files] = await self.backend.read(table, "files", bulk=True)
        return read_files(files) if files else {}

    async def put_file(self, table: str, name: str, data: bytes, quota: int) -> bool:
        while True:
            expect = await self._files(table)
            sizes = read_files(expect["files"]) | {name: len(data)}
            if sum(sizes.values()) > quota:
                return False
            fields = {"files": pack(sizes)}
            if self.objects:
                await self.send(expect["folder"], name, data)
            else:
                fields[BLOB + name] = data
            if await self.backend.write(table, fields, expect=expect):
                return True

    async def delete_file(self, table: str, name: str) -> None:
        """It leaves the list first. If the rest fails, the upkeep finds an orphan."""
        while True:
            expect = await self._files(table)
            sizes = read_files(expect["files"])
            if sizes.pop(name, None) is None:
                return
            if await self.backend.write(
                table, {"files": pack(sizes)}, expect=expect, makes_room=True
            ):
                break
        await self.backend.remove(table, [BLOB + name], expect={"folder": expect["folder"]})
        if self.objects:
            with suppress(BlobsDown):
                await self.objects.delete(f"{expect['folder'].decode()}/{name}")

    async def delete_folder(self, folder: bytes | None) -> None:
        if folder and self.objects:
            with suppress(BlobsDown):
                await self.objects.delete_folder(folder.decode())

    async def _files(self, table: str) -> dict[str, bytes]:
        folder, files = await self.backend.read(table, "folder", "files", bulk=True)
        if folder is None or files is None:
            raise NoSuchTable(table)
        return {"folder": folder, "files": files}
