"""Room to write: a log, a cargo ledger, contacts and survey forms."""

from collections.abc import Callable

from msgspec.structs import replace

from sheets.layout.book.chapters.common import chapter
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.guide.forms import blank_orbits, blanks, ledger
from sheets.layout.book.chapters.room import room_under
from sheets.layout.book.content import Figure, Filler, Section, Stack
from sheets.layout.book.style.stylesheet.common import BODY
from sheets.layout.book.style.stylesheet.guide import Form

_PAPERS = [["Ship", "Class", "Home port"], ["Master", "Owner", "Owed to"], ["Crew"]]
_LOG = {"Day": 1, "From": 2.2, "To": 2.2, "Fuel": 1, "Hull": 1, "What happened": 7}
_CARGO = {
    "Cargo": 3,
    "Tons": 1.1,
    "Bought at": 2.6,
    "Paid": 1.5,
    "Sold at": 2.6,
    "Got": 1.5,
    "Profit": 1.5,
}
_CONTACTS = {"Name": 3, "Where": 2.2, "Works for": 2.4, "Owes us, or is owed": 5}
_SURVEY_HEAD = [["System", "At", "Day"], ["Star", "Stability", "X-ray"]]
_SURVEY_FOOT = [["Worlds"], [""], ["Who is there"], ["Dangers", "Worth a return"]]


def logbook(context: Context) -> list[Section]:
    """Survey forms fill up the page that they start on. The rest fill two more."""
    papers = Stack([blanks(context, _PAPERS)], "ships-papers")

    def log(height: float) -> list[Section]:
        return [chapter("Ship’s log", "log", [papers, ships_log(context, height)])]

    def accounts(height: float) -> list[Section]:
        return [
            chapter("Cargo ledger", "cargo", [ledger(context, _CARGO, height / 2)]),
            chapter("Contacts", "contacts", [ledger(context, _CONTACTS, height / 2)]),
        ]

    [first] = _filling_a_page(context, log)
    return [*_surveys(context), replace(first, own_pages=True), *_filling_a_page(context, accounts)]


def ships_log(context: Context, height: float) -> Figure:
    return ledger(context, _LOG, height)


def _filling_a_page(context: Context, make: Callable[[float], list[Section]]) -> list[Section]:
    """`make` takes the height that there is for ruling."""
    bare = make(0)
    dropped = context.styles.computed(bare[0].style, BODY).margin_top  # at the top of a page
    return make(room_under(context, Stack(bare)) + dropped - Form.SLACK)


def _surveys(context: Context) -> list[Section]:
    parts = [blanks(context, _SURVEY_HEAD), blank_orbits(context), blanks(context, _SURVEY_FOOT)]
    form = Stack(parts, "survey-form")
    return [chapter("Survey forms", "surveys", [form, form], "One to a system"), Filler([form] * 3)]
