"""`turnbuckle serve`: check the store, take the port, print the link, run."""

import asyncio
import os
import socket
import sys
from contextlib import suppress
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any

import click
import uvicorn
from uvicorn.supervisors import Multiprocess

from turnbuckle_engine.play import Refusal
from turnbuckle_server.app import create_app
from turnbuckle_server.app_state import open_app_state
from turnbuckle_server.commands.banner import banner, open_browser
from turnbuckle_server.commands.options import plain_failures, read_settings, store_options
from turnbuckle_server.logs import log_config
from turnbuckle_server.metrics import SHARED_FOLDER
from turnbuckle_server.settings import Settings
from turnbuckle_server.transport import select_loop
from turnbuckle_server.transport.connection import Connection, Http
from turnbuckle_server.transport.frames import MAX_FRAME_BYTES

# Procfile hosts close a socket that is quiet for 55 s, and kill 30 s after SIGTERM.
PING_SECONDS = 20
# With the time for closing the store, this keeps the promise to end within 15 s.
DRAIN_SECONDS = 10
BACKLOG = 4096


@click.command()
@click.option("--host", help="The address to bind; 0.0.0.0 lets others in.  [default: 127.0.0.1]")
@click.option("--port", type=int, help="The port to bind.  [default: 8000]")
@click.option("--workers", type=int, help="Processes to run; more than one needs Redis.")
@click.option("--public-url", metavar="URL", help="The address that players use, for links.")
@click.option("--share", is_flag=True, default=None, help="Open a tunnel to the internet.")
@click.option("--browser/--no-browser", default=None, help="On a terminal, open the host's page.")
@store_options
def serve(**flags: Any) -> None:
    """Run the server and print the host's link."""
    settings = read_settings(flags)
    if settings.workers > 1 and settings.redis_url is None:
        raise click.UsageError("The embedded store serves one process. For more, set REDIS_URL.")
    with plain_failures():
        if settings.share and settings.workers > 1:
            raise Refusal("share_needs_one_process")
        host_key = asyncio.run(_check(settings))
    with _listen(settings) as listener, suppress(KeyboardInterrupt):
        settings = settings.model_copy(update={"port": listener.getsockname()[1]})
        click.echo(banner(settings, host_key))
        open_browser(settings, host_key)
        _allow_many_sockets()
        _run(_config(settings), listener)


async def _check(settings: Settings) -> str:
    async with open_app_state(settings) as state:
        return state.host_key


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    address = (settings.host, settings.port)
    try:
        listener = socket.create_server(
            address, family=family, backlog=BACKLOG, dualstack_ipv6=settings.host == "::"
        )
    except OSError as error:
        raise click.ClickException(
            f"Cannot listen on {settings.host} port {settings.port}: {error.strerror}. "
            "Choose another with --host or --port."
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))


def _config(settings: Settings) -> uvicorn.Config:
    if settings.select_loop:
        most = min(settings.max_sockets, select_loop.MAX_WEB_SOCKETS)
        settings = settings.model_copy(update={"max_sockets": most})
    return uvicorn.Config(
        partial(create_app, settings),
        factory=True,
        lifespan="on",
        loop=f"{select_loop.__name__}:select_loop" if settings.select_loop else "auto",
        workers=settings.workers,
        backlog=BACKLOG,
        # It is h11's, for httptools puts no limit on the size of headers.
        http=select_loop.LimitedHttp if settings.select_loop else Http,
        ws=Connection,
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,  # Connection makes its own offer.
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        timeout_keep_alive=settings.keep_alive_seconds,
        timeout_graceful_shutdown=DRAIN_SECONDS,
        timeout_worker_healthcheck=30,
        log_config=log_config(settings),
        access_log=False,
        server_header=False,
    )


def _run(config: uvicorn.Config, listener: socket.socket) -> None:
    if config.workers == 1:
        uvicorn.Server(config).run([listener])
        return
    with TemporaryDirectory(prefix="turnbuckle-metrics-") as folder:
        os.environ[SHARED_FOLDER] = folder
        Multiprocess(config, [listener]).run()
