"""moto's S3 server on loopback, and what a process needs to reach it."""

import sys
from xml.etree import ElementTree

import httpx

from tests.support.processes import PATIENCE, Child, free_port
from tests.support.server import NO_TLS


class ObjectStore(Child):
    """It keeps its objects in memory, so an outage is made with a `Gate` in front of it."""

    def __init__(self, folder):
        super().__init__(folder)
        self.port = free_port()

    def command(self):
        return [sys.executable, "-m", "moto.server", "-H", "127.0.0.1", "-p", str(self.port)]

    def request(self, method, path, **options):
        headers = {
            "authorization": "AWS4-HMAC-SHA256 Credential=test/20260101/us-east-1/s3/aws4_request"
        }
        with httpx.Client(verify=NO_TLS, trust_env=False, timeout=PATIENCE) as client:
            url = f"http://127.0.0.1:{self.port}/{path}"
            return client.request(method, url, headers=headers, **options)

    def ready(self):
        try:
            return self.request("GET", "").status_code == 200
        except httpx.TransportError:
            return False

    def new_bucket(self, name):
        self.request("PUT", name).raise_for_status()
        return f"s3://{name}/turnbuckle"

    def sizes(self, url):
        """Of the first thousand objects in that bucket, by key."""
        listing = self.request("GET", url.split("/")[2], params={"list-type": 2})
        found = ElementTree.fromstring(listing.raise_for_status().text).iterfind("{*}Contents")
        return {each.findtext("{*}Key"): int(each.findtext("{*}Size")) for each in found}


def variables(port):
    """All given outright, so that nothing is looked for anywhere else."""
    return {
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}",
        "AWS_ACCESS_KEY_ID": "test",
        "AWS_SECRET_ACCESS_KEY": "test",
        "AWS_REGION": "us-east-1",
        "NO_PROXY": "127.0.0.1",
    }
