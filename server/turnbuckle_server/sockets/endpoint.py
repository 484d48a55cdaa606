from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from turnbuckle_server.app_state import AppState
from turnbuckle_server.socket_counts import source_of
from turnbuckle_server.sockets.session import Session
from turnbuckle_server.transport.connection import Connection


async def table_socket(socket: WebSocket) -> None:
    """After the handshake, the connection speaks to the session directly."""
    state, connection = AppState.of(socket), Connection.of(socket.scope)
    await socket.accept()
    source = source_of(socket.client.host) if socket.client else None
    session = connection.listener = Session(connection, state, socket.path_params["table"], source)
    if refusal := state.sockets.refusal(source):
        session.dismiss(refusal)


ROUTES = [WebSocketRoute("/ws/{table}", table_socket)]
