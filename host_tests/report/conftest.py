"""Real dumps, short enough for their figures to be worked out on paper, and a browser."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from report.samples import play_awkward, play_worked, report_of
from wearer import Wearer


def saved_dump(folder, play, **options):
    with Wearer(**options) as watch:
        play(watch)
        path = folder / "dump.json"
        path.write_text(watch.send("dump"), encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def worked(tmp_path_factory):
    return saved_dump(tmp_path_factory.mktemp("worked"), play_worked)


@pytest.fixture(scope="session")
def awkward(tmp_path_factory):
    return saved_dump(tmp_path_factory.mktemp("awkward"), play_awkward, clock_valid=False)


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def visit(browser):
    """Opens a dump's report, and fails on any request, console message or script error."""

    @contextmanager
    def visit(dump, width=1200, **options):
        address = report_of(dump, ".html").as_uri()
        requests, messages = [], []
        with browser.new_context(viewport={"width": width, "height": 800}, **options) as context:
            page = context.new_page()
            page.on("request", lambda request: requests.append(request.url))
            page.on("console", lambda message: messages.append(message.text))
            page.on("pageerror", lambda error: messages.append(error.message))
            page.goto(address)
            yield page
        assert (set(requests), messages) == ({address}, [])

    return visit
