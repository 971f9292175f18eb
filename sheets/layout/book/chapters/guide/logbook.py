"""The log so far, and room to write: more of it, a cargo ledger, contacts and survey forms."""

from collections.abc import Callable

from msgspec.structs import replace

from sheets.layout.book.chapters.common import chapter, panel
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.guide.forms import blank_orbits, blanks, ledger
from sheets.layout.book.chapters.log import log_table
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.chapters.room import height_of, most_that_fit, room_under
from sheets.layout.book.content import Element, Figure, Filler, Paragraph, Section, Stack
from sheets.layout.book.style.stylesheet.common import BODY
from sheets.layout.book.style.stylesheet.guide import LEAST_FOR_A_PANEL, Form, Ledger
from sheets.view.party import has_begun, today_phrase

_PAPERS = [["Ship", "Class", "Home port"], ["Master", "Owner", "Owed to"], ["Crew"]]
_FEWEST_LINES = 10  # to write in, under what has been logged
_MOST_PAIRS = 20  # of lines: more than a page holds
_MOST_FORMS = 4  # on a page
_SURVEY_HEAD = [["System", "At", "Day"], ["Star", "Stability", "X-ray"]]
_SURVEY_FOOT = [["Worlds"], [""], ["Who is there"], ["Dangers", "Worth a return"]]


def logbook(context: Context, last: Section, spare_pages: int = 0) -> list[Section]:
    """Survey forms fill up the page that they start on. The rest fill two more, ending in `last`.

    Spare pages are shared between more forms and more of the log.
    """

    def accounts(height: float) -> list[Section]:
        return [
            chapter("Cargo ledger", "cargo", [ledger(context, Ledger.CARGO, height / 2)]),
            chapter("Contacts", "contacts", [ledger(context, Ledger.CONTACTS, height / 2)]),
            last,
        ]

    log_pages = [*_log(context), *[_blank_log(context)] * (spare_pages // 2)]
    surveys = _surveys(context, spare_pages - spare_pages // 2)
    return [*surveys, *log_pages, *_filling_a_page(context, accounts)]


def log_panel(context: Context, title: str, room: float) -> list[Element]:
    """Blank lines to fill what is left of a page, if that is enough for some."""

    def log(height: float) -> list[Element]:
        return panel(title, [_ships_log(context, height)], level=2)

    if room < LEAST_FOR_A_PANEL:
        return []
    return log(room - height_of(context, Stack(log(0))) - Form.SLACK)


def _ships_log(context: Context, height: float) -> Figure:
    return ledger(context, Ledger.LOG, height)


def _log(context: Context) -> list[Section]:
    """What has been logged runs on into ruled lines, of which there are always a good many."""
    written = [Stack([blanks(context, _PAPERS)], "ships-papers"), *_logged(context)]
    so_far = chapter("Ship’s log", "log", written)

    def ruled(height: float) -> list[Section]:
        children = [*so_far.children, _ships_log(context, height)]
        return [replace(so_far, children=children, own_pages=True)]

    if room_under(context, so_far) >= _FEWEST_LINES * Form.LINE:
        return _filling_a_page(context, ruled)
    pair = 2 * Form.LINE  # one plain line and one shaded
    lines = [ledger(context, Ledger.LOG, pair, is_headed=False)] * _MOST_PAIRS
    return [so_far, Filler([_ships_log(context, Form.HEADER + pair), *lines]), _blank_log(context)]


def _logged(context: Context) -> list[Element]:
    view = context.view
    body: list[Element] = [log_table(view)] if view.log else []
    if view.party and has_begun(view):
        now = today_phrase(view, "The ship")
        body.append(Paragraph(Passage(context).runs(now), "log-today"))
    return body


def _blank_log(context: Context) -> Section:
    [page] = _filling_a_page(context, lambda height: [Section([_ships_log(context, height)])])
    return replace(page, own_pages=True)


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
