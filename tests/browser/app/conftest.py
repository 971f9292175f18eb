import itertools

import pytest
from playwright.sync_api import expect

from tests.app import serving
from tests.browser.referee import Referee, Visitor
from tests.campaigns import campaign_in_play, with_pictures
from tests.hosting import SITE, hosting

PATIENCE = 90_000  # milliseconds, for a machine that is running other tests too
NUMBERS = itertools.count(1)

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("app")
    with hosting() if SITE else serving(folder) as process:
        process.output = folder / "output"
        yield process


@pytest.fixture
def sit_down(browser):
    """An error, a dialog, a breach of the page's policy or a call to another host is a failure."""
    contexts, trouble = [], []

    def sit_down(address, file=None, **options):
        origin = "/".join(address.split("/")[:3])
        context = browser.new_context(**{"viewport": {"width": 1440, "height": 900}} | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda raised: trouble.append(raised.error))
        context.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
        context.on("console", lambda said: "Policy" in said.text and trouble.append(said.text))
        context.on("request", lambda call: origin in call.url or trouble.append(call.url))
        referee = (Visitor if SITE else Referee)(context.new_page(), address, file)
        if SITE and file and file.exists():
            referee.store(file)
        return referee

    yield sit_down
    for context in contexts:
        context.close()
    assert trouble == []


@pytest.fixture
def game(server):
    """A fresh copy of the campaign that uses every key."""
    return with_pictures(campaign_in_play(server.output / f"game-{next(NUMBERS)}"))


@pytest.fixture
def referee(sit_down, server, game):
    """With the whole map in view."""
    referee = sit_down(server.address, game)
    referee.go()
    referee.press("All")
    return referee
