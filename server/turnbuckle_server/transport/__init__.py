"""Bytes on a WebSocket: the connection and its frames. It knows nothing of tables."""
