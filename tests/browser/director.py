"""A GM on a bare socket, who runs the fight that a browser watches."""

import uuid

import jsonpatch
import msgpack

from tests.support.client import restored
from tests.support.processes import PATIENCE


class Director:
    def __init__(self, socket, table):
        self.socket, self.table = socket, table
        self.events = []
        socket.send(msgpack.packb({"type": "hello", "key": table["keys"]["gm"]}))
        snapshot = self.read()
        self.view, self.seq = snapshot["view"], snapshot["seq"]

    def read(self):
        frame = msgpack.unpackb(self.socket.recv(PATIENCE))
        if frame["type"] == "patch":
            self.view, self.seq = jsonpatch.apply_patch(self.view, frame["ops"]), frame["seq"]
            self.events += restored(frame, self.view)
        return frame

    def attempt(self, kind, /, **fields):
        """Returns the ack or the reject."""
        intent = {"kind": kind, **fields}
        self.socket.send(
            msgpack.packb({"type": "intent", "id": uuid.uuid4().hex, "intent": intent})
        )
        while (frame := self.read())["type"] not in ("ack", "reject"):
            pass
        return frame

    def act(self, kind, /, **fields):
        frame = self.attempt(kind, **fields)
        assert frame["type"] == "ack", frame

    @property
    def status(self):
        return self.view["fight"]["status"]

    @property
    def fighters(self):
        return sorted(self.view["fighters"].values(), key=lambda fighter: fighter["rank"])

    def auto(self):
        self.act("auto", prompt=self.view["prompts"][0]["id"])

    def begin(self):
        while self.status != "running":
            self.auto()

    def play(self, steps):
        """Yields after each step, and stops early if the bell rings."""
        for _ in range(steps):
            if self.status == "running":
                self.auto()
                yield self.seq

    def play_until(self, kind):
        """A fight that ends without one is followed by another."""
        while True:
            told = len(self.events)
            self.auto()
            if self.status == "running" and any(e["kind"] == kind for e in self.events[told:]):
                return

    def ring_the_bell(self):
        if self.status == "running":
            self.act("end_fight", winner=self.fighters[0]["side"])
