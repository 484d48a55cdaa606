"""The system's Firefox and WebKitGTK, for Selenium. Playwright drives only its own builds."""

import json
import os
import re
import socket
from contextlib import closing, contextmanager
from itertools import count

from selenium.webdriver import FirefoxOptions, Proxy, Remote
from selenium.webdriver.common.options import ArgOptions
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.command import Command
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.support.processes import PATIENCE, Child, free_port


class Program(Child):
    """It has a home of its own, and no desktop, sound or proxy of the user's."""

    def __init__(self, folder, *arguments, **variables):
        super().__init__(folder)
        self.arguments = list(arguments)
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder),
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "NO_AT_BRIDGE": "1",
            **variables,
        }

    def command(self):
        return self.arguments


class Listener(Program):
    def __init__(self, port, *arguments, **variables):
        super().__init__(*arguments, **variables)
        self.port = port

    def ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Display(Program):
    def __init__(self, folder):
        super().__init__(folder, "Xvfb", "-displayfd", "1", "-screen", "0", "1440x1000x24")

    def ready(self):
        """Gives the number of the free display that it has found."""
        return "".join(re.findall(r"^(\d+)\n", self.output, re.MULTILINE))


class Marionette:
    """Passes Selenium's commands to Firefox's own WebDriver port: Debian has no geckodriver."""

    NAMES = {  # noqa: RUF012
        Command.NEW_SESSION: "NewSession",
        Command.GET: "Navigate",
        Command.REFRESH: "Refresh",
        Command.SET_WINDOW_RECT: "SetWindowRect",
        Command.FIND_ELEMENTS: "FindElements",
        Command.CLICK_ELEMENT: "ElementClick",
        Command.SEND_KEYS_TO_ELEMENT: "ElementSendKeys",
        Command.W3C_EXECUTE_SCRIPT: "ExecuteScript",
        Command.SCREENSHOT: "TakeScreenshot",
    }

    def __init__(self, stream):
        self.stream, self.numbers = stream, count()
        self._read()

    def execute(self, command, parameters):
        message = json.dumps(
            [0, next(self.numbers), f"WebDriver:{self.NAMES[command]}", parameters]
        )
        self.stream.write(f"{len(message)}:{message}".encode())
        self.stream.flush()
        _, _, error, result = self._read()
        if error:
            return {"status": error["error"], "value": error}
        return result if isinstance(result, dict) and "value" in result else {"value": result}

    def _read(self):
        length = b""
        while (byte := self.stream.read(1)).isdigit():
            length += byte
        assert byte == b":", "Firefox has gone"
        return json.loads(self.stream.read(int(length)))


@contextmanager
def firefox(folder):
    port = free_port()
    preferences = {
        "marionette.port": port,
        # Whatever it would fetch for itself goes to a closed port on this computer.
        "network.proxy.type": 1,
        "network.proxy.socks": "127.0.0.1",
        "network.proxy.socks_port": free_port(),
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "network.dns.disabled": True,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "ui.prefersReducedMotion": 0,
        # These spare it processes and frames that no test needs.
        "dom.ipc.processPrelaunch.enabled": False,
        "fission.autostart": False,
        "layout.frame_rate": 20,
    }
    arguments = ("--headless", "--marionette", "--no-remote", "--profile", str(folder))
    program = Listener(port, folder, "firefox-esr", *arguments)
    lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in preferences.items())
    (folder / "user.js").write_text("".join(lines))
    with (
        program,
        socket.create_connection(("127.0.0.1", port), PATIENCE * 2) as connection,
        connection.makefile("rwb") as stream,
    ):
        yield Remote(Marionette(stream), options=FirefoxOptions())


@contextmanager
def webkit(folder):
    port = free_port()
    with Display(folder / "display") as display:
        variables = {"DISPLAY": f":{display.ready()}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with Listener(port, folder, "WebKitWebDriver", f"--port={port}", **variables):
            url = f"http://127.0.0.1:{port}"
            direct = ClientConfig(url, proxy=Proxy({"proxyType": "direct"}), timeout=PATIENCE * 2)
            with closing(RemoteConnection(client_config=direct)) as connection:
                yield Remote(connection, options=ArgOptions())
