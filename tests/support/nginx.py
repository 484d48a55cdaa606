"""The sample configuration, in a real nginx."""

import os
import shutil

from tests.support.processes import ROOT
from tests.support.server import Server

MAIN = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    server {{ listen 127.0.0.1:{port}; {sample} }}
}}
"""


class Nginx(Server):
    """Reached as a server is, under the sample's sub-path. `more` joins its `location`."""

    def __init__(self, folder, upstream_port, more=""):
        super().__init__(folder)
        self.origin, self.url = self.url, f"{self.url}/turnbuckle"
        sample = (ROOT / "deploy/nginx.conf").read_text().replace(":8000", f":{upstream_port}")
        sample = sample.replace("proxy_pass ", f"{more} proxy_pass ")
        (self.folder / "nginx.conf").write_text(MAIN.format(port=self.port, sample=sample))

    def command(self):
        nginx = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin") or "nginx"
        return [nginx, "-e", "stderr", "-p", str(self.folder), "-c", "nginx.conf"]
