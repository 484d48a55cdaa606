"""What a browser with an empty cache fetches to show a table."""

from playwright.sync_api import expect

MOST_REQUESTS, MOST_BYTES = 15, 150_000


def first_load(browser, url, locale, storage_state=None):
    """Each request's name and its bytes on the wire, gzipped. The WebSocket counts as a request."""
    with browser.new_context(locale=locale, storage_state=storage_state) as context:
        page, requests, sockets = context.new_page(), [], []
        page.on("request", lambda request: requests.append(request))
        page.on("websocket", lambda socket: sockets.append(("socket", 0)))
        page.goto(url)
        expect(page.locator(".map")).to_be_visible()
        page.wait_for_load_state("networkidle")
        page.evaluate("document.fonts.ready")
        sent = [each for each in requests if each.url.startswith("http")]
        return sockets + [
            (each.url.split("/")[-1], max(0, each.sizes()["responseBodySize"])) for each in sent
        ]
