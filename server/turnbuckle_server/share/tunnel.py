"""This process's tunnel: starting it, watching it and ending it."""

import asyncio
from contextlib import aclosing
from time import monotonic

from turnbuckle_engine.play import Refusal
from turnbuckle_server.addresses import tunnel_target
from turnbuckle_server.logs import log
from turnbuckle_server.refusals import describe, message
from turnbuckle_server.settings import Settings
from turnbuckle_server.share.process import TunnelProcess
from turnbuckle_server.share.programs import (
    PROGRAMS,
    Name,
    Program,
    Progress,
    install_command,
    installed,
)

POLL_SECONDS = 0.5
PATIENCE_SECONDS = 60
QUOTED_CHARACTERS = 400


class Tunnel:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._task: asyncio.Task[None] | None = None
        self._changing = asyncio.Lock()
        self._program: Name | None = None
        self._progress = Progress()
        self._problem: Refusal | None = None
        self._has_answered = False

    @property
    def url(self) -> str | None:
        return self._progress.url

    def describe(self) -> dict[str, object]:
        waiting = "starting" if self._running else "failed" if self._problem else "off"
        return {
            "status": "up" if self.url else waiting,
            "program": self._program,
            **self._progress._asdict(),
            "problem": self._problem and describe(self._problem),
            "installed": list(installed(self._settings.tunnel_path)),
            "install_command": install_command(),
            "needed": self._settings.public_url is None,
        }

    async def start(self, wanted: Name | None = None) -> None:
        """Asking again changes nothing, unless it is for another program."""
        if self._settings.workers > 1:
            raise Refusal("share_needs_one_process")
        found = installed(self._settings.tunnel_path).items()
        if not (paths := {name: path for name, path in found if wanted in (None, name)}):
            raise Refusal("no_tunnel_program", command=install_command())
        async with self._changing:
            if not (self._running and self._program in paths):
                await self._end()
                self._program = next(iter(paths))
                self._task = asyncio.create_task(self._try_each(paths))

    async def stop(self) -> None:
        async with self._changing:
            await self._end()

    @property
    def _running(self) -> bool:
        return self._task is not None and not self._task.done()

    async def _end(self) -> None:
        if self._task is not None:
            self._task.cancel()
            await asyncio.wait([self._task])
        self._task = self._program = self._problem = None
        self._has_answered = False

    async def _try_each(self, paths: dict[Name, str]) -> None:
        """Once links have gone out, another address is the host's decision."""
        for name, path in paths.items():
            self._program = name
            try:
                await self._run(name, path)
            except Refusal as problem:
                log.warning(message(problem))
                if self._has_answered or name == list(paths)[-1]:
                    self._problem = problem
                    return

    async def _run(self, name: Name, path: str) -> None:
        """It ends only by cancellation, or with the refusal that says what went wrong."""
        try:
            program = await asyncio.to_thread(PROGRAMS[name], path, tunnel_target(self._settings))
            async with aclosing(TunnelProcess(program.command)) as process:
                await self._watch(program, process)
            said = process.output.strip()[-QUOTED_CHARACTERS:]
        except OSError as error:
            said = str(error)
        raise Refusal("tunnel_failed", program=name, said=said)

    async def _watch(self, program: Program, process: TunnelProcess) -> None:
        last_sign = monotonic()
        try:
            while process.running and monotonic() - last_sign < PATIENCE_SECONDS:
                progress = await asyncio.to_thread(program.progress, process.output)
                if any(progress):
                    last_sign = monotonic()
                self._note(progress)
                await asyncio.sleep(POLL_SECONDS)
        finally:
            self._progress = Progress()

    def _note(self, progress: Progress) -> None:
        if progress.url not in (None, self.url):
            self._has_answered = True
            log.info(f"Shared online at {progress.url}")
        elif progress.approval_url not in (None, self._progress.approval_url):
            log.info(f"To share online, first allow it at {progress.approval_url}")
        self._progress = progress
