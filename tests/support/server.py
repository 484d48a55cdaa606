"""A real `turnbuckle serve`, which can be killed and started again on the same port."""

import os
import ssl
import sys

import httpx

from tests.support.processes import PATIENCE, ROOT, Child, free_port

HOST_KEY = "host-key-for-tests"
# Loading certificates for each request would cost more than the request.
NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def environment(**settings):
    """This checkout's code, with only the given settings. None leaves one unset."""
    ours = ("TURNBUCKLE_", "AWS_", "REDIS_URL", "PORT")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    given = {f"TURNBUCKLE_{k.upper()}": str(v) for k, v in settings.items() if v is not None}
    path = os.pathsep.join(str(ROOT / folder) for folder in ("engine", "server", "."))
    select_loop = {"TURNBUCKLE_SELECT_LOOP": os.environ.get("TURNBUCKLE_SELECT_LOOP", "")}
    return {**inherited, **select_loop, **given, "PYTHONPATH": path}


class Server(Child):
    def __init__(self, folder, variables=(), **settings):
        super().__init__(folder)
        self.variables = dict(variables)
        self.port = settings.get("port") or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = {
            "port": self.port,
            "data_dir": self.folder / "data",
            "host_key": HOST_KEY,
            # The toy game, and seeded dice, so that no test passes or fails by luck.
            "extra_games": "tests.support.seeded",
            "intents_per_second": 10_000,
            # So that no test can start a real tunnel.
            "tunnel_path": self.folder / "programs",
            **settings,
        }
        self.host_key = self.settings["host_key"]

    @property
    def environment(self):
        return environment(**self.settings) | self.variables

    def command(self):
        return [sys.executable, "-m", "turnbuckle_server", "serve"]

    def ready(self):
        try:
            return self.request("GET", "/healthz").status_code == 200
        except httpx.TransportError:
            return False

    def request(self, method, path, key=None, headers=(), **options):
        headers = {**dict(headers), **({"authorization": f"Bearer {key}"} if key else {})}
        with httpx.Client(verify=NO_TLS, trust_env=False, timeout=PATIENCE) as client:
            return client.request(method, self.url + path, headers=headers, **options)

    def create_table(self, game="toy", name="Test table", demo=True):
        """Returns `{id, keys, links}`."""
        body = {"game": game, "name": name, "demo": demo}
        response = self.request("POST", "/api/tables", self.host_key, json=body)
        assert response.status_code == 201, response.text
        return response.json()

    def delete_tables(self):
        for table in self.request("GET", "/api/tables", self.host_key).json():
            self.request("DELETE", f"/api/tables/{table['id']}", self.host_key)

    def socket_url(self, table_id):
        return f"{self.url.replace('http', 'ws', 1)}/ws/{table_id}"
