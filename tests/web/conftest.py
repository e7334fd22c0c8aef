import contextlib
import os

import pytest
from playwright.sync_api import sync_playwright

from tests.support.command import require
from tests.web.party import LAPTOP, Served, Tab, launch, write_deck


@pytest.fixture(scope="module")
def playwright():
    require("chromium", "chromium")
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def browser(playwright):
    return launch(playwright)


@pytest.fixture
def serve(tmp_path):
    """Start `madgab party` with the test deck. Each must end cleanly."""
    with contextlib.ExitStack() as stack:

        def start(*arguments, env=None):
            deck = write_deck(tmp_path / "deck.tsv")
            served = Served("party", "--port", 0, "--no-browser", "--deck", deck, *arguments, env=env)
            stack.callback(served.stop)
            return served

        yield start


@pytest.fixture(scope="module")
def context(browser):
    """Each test's server has a port of its own, so no settings carry over."""
    return browser.new_context(viewport={"width": LAPTOP[0], "height": LAPTOP[1]})


@pytest.fixture
def visit(context):
    """Open a tab. None may raise an error, or fetch anything from elsewhere."""
    tabs = []

    def open_tab(served):
        tabs.append((Tab(context, served.address), served.address))
        return tabs[-1][0]

    yield open_tab
    for page in context.pages:
        page.close()
    for tab, address in tabs:
        assert tab.faults == []
        assert [url for url in tab.fetched if not url.startswith(address)] == []


@pytest.fixture
def tab(serve, visit):
    """On the set-up of a party that listens to nothing."""
    return visit(serve("--typed"))


@pytest.fixture
def no_sound_card(tmp_path):
    """The environment of a computer on which PortAudio cannot record."""
    return {"ALSA_CONFIG_PATH": os.devnull, "PULSE_SERVER": f"unix:{tmp_path}/none"}
