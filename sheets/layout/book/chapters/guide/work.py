"""The notice board: jobs on offer, and blank notices for those that are yet to come."""

from sheets.layout.book.chapters.common import chapter, introduction, typed_runs
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.guide.forms import blanks
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import Aside, Element, Filler, Heading, ItemGrid, Paragraph, Section
from sheets.support.words import counted
from sheets.view.entries.phrases import ref, ref_inside
from sheets.view.guild import in_the_guilds_words
from sheets.view.types import JobView, Phrase

_BLANK_NOTICE = [["Wanted"], [""], ["Ask for", "At"], ["Pays", "By day"]]
_SPARE_NOTICES = 12  # a page of them


def notice_board(context: Context) -> list[Section]:
    """Blank notices make up the last row, and then fill the page."""
    jobs = context.view.jobs
    blank = Aside([blanks(context, _BLANK_NOTICE)], "notice")
    notices = [*(_notice(context, job) for job in jobs), *[blank] * (2 - len(jobs) % 2)]
    opening = introduction(in_the_guilds_words(context.view, "work", posted=bool(jobs)))
    body = [opening, ItemGrid(notices, "notice-board")]
    spare = Filler([ItemGrid([blank] * _SPARE_NOTICES, "notice-board")])
    return [chapter("Jobs on offer", "jobs", body, note="The notice board"), spare]


def _notice(context: Context, job: JobView) -> Element:
    """A job's anchor is on its system's sheet, if there is one."""
    passage = Passage(context)
    terms: list[Phrase] = [[counted(job.pay, "credit")]] if job.pay is not None else []
    if job.patron:
        terms.append(["Ask for ", ref_inside(job.patron)])
    if job.system:
        terms.append(["At ", ref(job.system)])
    text = [
        Heading(2, job.name, "notice-name"),
        *(typed_runs([text], "notice-text") for text in (job.offer, job.notes) if text),
        Paragraph(passage.line(terms), "notice-terms"),
    ]
    has_sheet = job.system and job.system.has_sheet
    return Section([Aside(text, "notice")], anchor="" if has_sheet else job.key)
