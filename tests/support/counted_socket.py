from websockets.asyncio.client import ClientConnection


class CountedSocket(ClientConnection):
    """Pass it as `create_connection`. It counts the bytes that arrive, before they are inflated."""

    received = 0

    def data_received(self, data):
        self.received += len(data)
        super().data_received(data)
