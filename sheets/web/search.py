"""What the search box can find, and what a text can mention."""

from collections.abc import Callable

from msgspec.structs import replace

from sheets.view.search import Findable, search_index
from sheets.web.forms.mentions import Mentions
from sheets.web.page import Page
from sheets.web.snapshot import Snapshot


def to_open(snapshot: Snapshot, page: Page) -> list[Findable]:
    """The target of each is the id of the record that it opens."""
    index = search_index(snapshot.sector, page.audience)
    if page.audience == "referee":
        return index
    # On the players' side, a world stands for its system.
    ids = {copy.id: ours for ours, copy in snapshot.redaction.copies.items()}
    return _retargeted(index, lambda theirs: ids.get(theirs.partition("/")[0], ""))


def to_mention(snapshot: Snapshot, page: Page) -> list[Findable]:
    """The target of each is what to type, in a text of the record that is open."""
    mentions = Mentions(snapshot, page.open)
    by_name = [replace(each, text="") for each in search_index(snapshot.sector, "referee")]
    return _retargeted(by_name, lambda record_id: mentions.of(snapshot.branches[record_id]))


def _retargeted(index: list[Findable], target_for: Callable[[str], str]) -> list[Findable]:
    return [replace(each, target=target) for each in index if (target := target_for(each.target))]
