import shutil
from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright

from reglecture.course.publishing import publish
from tests.course import counting_lecture
from tests.course.tiny_lecture import tiny_request

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
CLIPBOARD = ["clipboard-read", "clipboard-write"]
CHEAP = {"reduced_motion": "reduce", "device_scale_factor": 0.5}
"""A quarter of the pixels to paint, with the same layout."""
DISABLED = (
    # Without these, a tab keeps its process from page to page, which halves the cost of a load.
    "RenderDocument",
    "ProactivelySwapBrowsingInstance",
    "SpareRendererForSitePerProcess",
    # This list replaces Playwright's, so what matters in that is repeated.
    "PaintHolding",
    "SuppressFullscreenFromUnfocusedView",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
)
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    return tiny_request(tmp_path_factory.mktemp("it's a course"))


@pytest.fixture(scope="session")
def manifest(tiny):
    return publish(tiny)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("counting")
    counting_lecture.write_videos(folder)
    counting_lecture.write_pages(folder, counting_lecture.MANIFEST)
    return folder


@pytest.fixture
def own_site(site, tmp_path):
    """A copy that a test may change."""
    return shutil.copytree(site, tmp_path / "site")


@pytest.fixture(scope="session")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    # On macOS and Windows no browser is on PATH, but Playwright knows where Chrome is installed.
    where = {"executable_path": program} if program else {"channel": "chrome"}
    with sync_playwright() as playwright:
        options = [
            f"--disable-features={','.join(DISABLED)}",
            "--disable-gpu",
            "--disable-site-isolation-trials",
        ]
        yield playwright.chromium.launch(**where, args=options)


@pytest.fixture
def page(browser):
    errors = []
    with browser.new_context(**CHEAP) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert not errors


@pytest.fixture(scope="session")
def lasting_page(browser):
    with browser.new_context(**CHEAP, permissions=CLIPBOARD) as context:
        yield context.new_page()


@pytest.fixture
def tab(lasting_page):
    """Far cheaper than `page`, for a test that leaves no clock or listener behind."""
    page, errors = lasting_page, []

    def note(error):
        errors.append(error)

    page.on("pageerror", note)
    page.set_viewport_size({"width": 1000, "height": 640})
    yield page
    for other in page.context.pages[1:]:
        other.close()
    page.context.set_offline(False)
    if page.url != "about:blank":
        page.evaluate("() => { localStorage.clear(); Storage.prototype.setItem = () => {}; }")
    page.goto("about:blank")
    page.remove_listener("pageerror", note)
    assert not errors


@pytest.fixture
def serve():
    """Serves a folder as `python -m http.server` does, without byte ranges."""
    with ExitStack() as servers:

        def address_of(folder, kind=SimpleHTTPRequestHandler):
            handler = partial(kind, directory=folder)
            server = servers.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), handler))
            Thread(target=server.serve_forever, args=(0.02,)).start()
            servers.callback(server.shutdown)
            return f"http://127.0.0.1:{server.server_port}"

        yield address_of
