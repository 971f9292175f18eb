"""The notice board: jobs on offer, and blank notices for those that are yet to come."""

from sheets.layout.book.chapters.common import chapter, introduction, typed_runs
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.guide.forms import blanks
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import Aside, Element, Filler, Heading, ItemGrid, Paragraph, Section
from sheets.support.words import counted
from sheets.view.entries.phrases import ref, ref_inside
from sheets.view.guild import guide_text
from sheets.view.pilot_notices import on_offer, patron_to_ask_for
from sheets.view.postings import Posting, postings
from sheets.view.types import JobView, Phrase

_BLANK_NOTICE = [["Wanted"], [""], ["Ask for", "At"], ["Pays", "By day"]]


def notice_board(context: Context) -> list[Section]:
    """Blank notices make up the last row, and one more if the page has room."""
    view = context.view
    notices = [_notice(context, job) for job in on_offer(view)]
    notices += [_posting(context, each) for each in postings(view)]
    opening = introduction(guide_text(view, "work", posted=bool(notices)))
    blank = Aside([blanks(context, _BLANK_NOTICE)], "notice")
    notices += [blank] * (2 - len(notices) % 2)
    body = [opening, ItemGrid(notices, "notice-board")]
    spare = Filler([ItemGrid([blank, blank], "notice-board")])
    return [chapter("Jobs on offer", "jobs", body, note="The notice board"), spare]


def _posting(context: Context, posting: Posting) -> Element:
    terms: list[Phrase] = [[posting.pay], ["At ", ref(posting.port)]]
    text = [
        Heading(2, posting.title, "notice-name"),
        Paragraph(posting.text, "notice-text"),
        Paragraph(Passage(context).line(terms), "notice-terms"),
    ]
    return Aside(text, "notice")


def _notice(context: Context, job: JobView) -> Element:
    """A job's anchor is on its system's sheet, if there is one."""
    passage = Passage(context)
    terms: list[Phrase] = [[counted(job.pay, "credit")]] if job.pay is not None else []
    if patron := patron_to_ask_for(job):
        terms.append(["Ask for ", ref_inside(patron)])
    if job.system:
        terms.append(["At ", ref(job.system)])
    text = [
        Heading(2, job.name, "notice-name"),
        *(typed_runs([text], "notice-text") for text in (job.offer, job.notes) if text),
        Paragraph(passage.line(terms), "notice-terms"),
    ]
    has_sheet = job.system and job.system.has_sheet
    return Section([Aside(text, "notice")], anchor="" if has_sheet else job.key)
