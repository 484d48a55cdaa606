from pathlib import Path

import pytest
from selenium.webdriver.remote.file_detector import UselessFileDetector

from tests.browser.other_browsers.drivers import firefox, webkit
from tests.browser.other_browsers.visitor import Visitor
from tests.support.nginx import Nginx

# WebDriver can neither run a script before a page's own nor read its console, so a proxy adds one.
ADD_SCRIPT = """
proxy_set_header Accept-Encoding "";
sub_filter '<title>' '<script src="watch.js"></script><title>';
location = /turnbuckle/watch.js {{ default_type text/javascript; alias "{script}"; }}
"""


@pytest.fixture
def site(tmp_path, children, server, built_client):
    more = ADD_SCRIPT.format(script=Path(__file__).with_name("watch.js"))
    return children.enter_context(Nginx(tmp_path / "nginx", server.port, more))


@pytest.fixture(params=[firefox, webkit])
def visitor(request, tmp_path, site):
    """The test fails if they meet a script error, a missing text or a blocked resource."""
    with request.param(tmp_path / "browser") as driver:
        driver.file_detector = UselessFileDetector()
        driver.set_window_rect(0, 0, 1280, 860)
        yield (visitor := Visitor(driver))
        assert visitor.noted("errors") == []
