"""The news-sheet: what the players have learnt since some day, as a port would print it."""

from sheets.layout.book.binding import Book
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.news.make_up import made_up
from sheets.layout.book.paper import Paper
from sheets.layout.theme import Theme
from sheets.support.errors import note, warn
from sheets.support.terms import option
from sheets.support.words import listed
from sheets.view.news_sheet.masthead import masthead_of
from sheets.view.since import recent_in
from sheets.view.types import SectorView


def news_sheet(view: SectorView, theme: Theme, paper: Paper, since: int) -> Book:
    context = Context(view, theme, paper, ())
    masthead, recent = masthead_of(view, since), recent_in(view, since)
    issue = made_up(context, masthead, recent)
    if recent.is_empty:
        warn(
            f"The players have learnt nothing since day {since:,}, so this is a quiet day's sheet. "
            f"Today is day {view.day:,}."
        )
    elif issue.left_out:
        later = f" A later day for {option('since')} gives it less to tell."
        advice = later if since < view.day else ""
        note(f"The news-sheet had no room for {listed(issue.left_out)}.{advice}")
    elif issue.has_cut:
        note("Some of the news-sheet's entries are cut short, to fit.")
    return Book(context.styles, masthead.title, masthead.days, issue.pages)
