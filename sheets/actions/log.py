"""Reading the log, and writing in it."""

from itertools import islice

from sheets.actions.change import ChangeRequest
from sheets.actions.request import Request, Response
from sheets.model.mentions import mentioned
from sheets.model.play import LogEntry
from sheets.model.records import Audience, Sector
from sheets.model.typed_mentions import TypedMentions
from sheets.play.knowledge import hidden_names
from sheets.store.draft import Draft
from sheets.support.errors import RequestError, note, warn
from sheets.support.terms import advice
from sheets.support.words import listed, one_line, shortened
from sheets.view.entries.parts import Part, log_parts
from sheets.view.entries.phrases import plain
from sheets.view.party import today_phrase
from sheets.view.sector import view_of

_LABEL_LENGTH = 40
_MOST_WARNINGS = 10


class ReadLog(Request[tuple[list[Part], str]], frozen=True):
    """Gives the entries, and a sentence on the day and the party."""

    sector: Sector
    audience: Audience = "referee"

    def run(self) -> Response[tuple[list[Part], str]]:
        view = view_of(self.sector, self.audience, own_pages=False)
        return Response((log_parts(view), plain(today_phrase(view))))


class WriteLog(ChangeRequest[int], frozen=True):
    """Gives the day."""

    text: str
    secret: bool = False
    news: bool = False

    def apply(self, draft: Draft) -> tuple[str, int]:
        sector, words = draft.sector, one_line(self.text)
        if not words:
            cure = advice("Put its words in quotation marks.", "Write something first.")
            raise RequestError(f"The entry is empty. {cure}")
        mentions = TypedMentions(sector)
        text = mentions.with_ids(self.text.strip())
        for typed, complaint in islice(mentions.lost_in(text), _MOST_WARNINGS):
            warn(f"{one_line(typed)} {complaint}", key="text")
        entry = LogEntry(day=sector.header.day, text=text, news=self.news)
        entry.known = "hidden" if self.secret else "charted"
        sector.log.append(entry)
        if not self.secret:
            _note_what_is_hidden(sector, entry)
        return f"log “{shortened(words, _LABEL_LENGTH)}”", entry.day


def _note_what_is_hidden(sector: Sector, entry: LogEntry) -> None:
    hidden = hidden_names(sector)
    if unknown := sorted({hidden[each] for each in mentioned(entry.text) if each in hidden}):
        outcome = "this news is held back" if entry.news else "their copy names nothing hidden"
        note(f"The players don't know of {listed(unknown)}. Until they do, {outcome}.")
