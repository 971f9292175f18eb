"""Room to write: a log, a cargo ledger, contacts and survey forms."""

from collections.abc import Callable

from msgspec.structs import replace

from sheets.layout.book.chapters.common import chapter
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.guide.forms import blank_orbits, blanks, ledger
from sheets.layout.book.chapters.room import most_that_fit, room_under
from sheets.layout.book.content import Figure, Filler, Section, Stack
from sheets.layout.book.style.stylesheet.common import BODY
from sheets.layout.book.style.stylesheet.guide import Form, Ledger

_PAPERS = [["Ship", "Class", "Home port"], ["Master", "Owner", "Owed to"], ["Crew"]]
_MOST_FORMS = 4  # on a page
_SURVEY_HEAD = [["System", "At", "Day"], ["Star", "Stability", "X-ray"]]
_SURVEY_FOOT = [["Worlds"], [""], ["Who is there"], ["Dangers", "Worth a return"]]


def logbook(context: Context, last: Section, spare_pages: int = 0) -> list[Section]:
    """Survey forms fill up the page that they start on. The rest fill two more, ending in `last`.

    Spare pages are shared between more forms and more of the log.
    """
    papers = Stack([blanks(context, _PAPERS)], "ships-papers")

    def log(height: float) -> list[Section]:
        return [chapter("Ship’s log", "log", [papers, ships_log(context, height)])]

    def accounts(height: float) -> list[Section]:
        return [
            chapter("Cargo ledger", "cargo", [ledger(context, Ledger.CARGO, height / 2)]),
            chapter("Contacts", "contacts", [ledger(context, Ledger.CONTACTS, height / 2)]),
            last,
        ]

    [first] = _filling_a_page(context, log)
    [more] = _filling_a_page(context, lambda height: [Section([ships_log(context, height)])])
    log_pages = [replace(page, own_pages=True) for page in (first, *[more] * (spare_pages // 2))]
    surveys = _surveys(context, spare_pages - spare_pages // 2)
    return [*surveys, *log_pages, *_filling_a_page(context, accounts)]


def ships_log(context: Context, height: float) -> Figure:
    return ledger(context, Ledger.LOG, height)


def _filling_a_page(context: Context, make: Callable[[float], list[Section]]) -> list[Section]:
    """`make` takes the height that there is for ruling."""
    bare = make(0)
    dropped = context.styles.computed(bare[0].style, BODY).margin_top  # at the top of a page
    return make(room_under(context, Stack(bare)) + dropped - Form.SLACK)


def _surveys(context: Context, spare_pages: int) -> list[Section]:
    parts = [blanks(context, _SURVEY_HEAD), blank_orbits(context), blanks(context, _SURVEY_FOOT)]
    form = Stack(parts, "survey-form")
    to_a_page = most_that_fit(context, lambda count: Stack([form] * count), _MOST_FORMS)
    return [
        chapter("Survey forms", "surveys", [form, form], "One to a system"),
        Filler([form] * _MOST_FORMS),
        *[Section([form] * to_a_page, own_pages=True)] * spare_pages,
    ]
