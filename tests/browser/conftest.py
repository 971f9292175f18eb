"""A browser, driven through the files that we write."""

import pytest

from tests.browser.blogs import awkward_campaign, write_blog
from tests.browser.browsers import launched


@pytest.fixture(scope="module")
def browser():
    with launched() as browser:
        yield browser


@pytest.fixture(scope="session")
def blog(tmp_path_factory):
    """The players' folder, inside its campaign's."""
    campaign = awkward_campaign(tmp_path_factory.mktemp("game"))
    return write_blog(campaign, campaign / "blog")


@pytest.fixture
def visit(browser):
    """Open a file. An error or a dialog on the page, or a call for anything else, is a failure."""
    contexts, trouble = [], []

    def visit(path, with_folder=None, **options):
        allowed = path.as_uri(), (with_folder or path).as_uri()
        contexts.append(browser.new_context(offline=True, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda call: call.url.startswith(allowed) or trouble.append(call))
        page.goto(path.as_uri())
        return page

    yield visit
    for context in contexts:
        context.close()
    assert trouble == []
