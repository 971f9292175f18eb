"""What is said of a file when the output is for the players, who may be watching the terminal."""

from collections.abc import Sequence

from sheets.model.records import Sector
from sheets.model.tree import records_in
from sheets.store.findings import VALUE_SHOWN
from sheets.support.errors import Notice
from sheets.support.terms import command
from sheets.support.words import folded


def fit_for_players(notices: Sequence[Notice], sector: Sector) -> list[Notice]:
    """One line stands for all those that name something which the players don't know."""
    from sheets.view.redact import known_to_players

    hidden = _names_in(sector) - _names_in(known_to_players(sector))
    safe = [each for each in notices if not _names_any(each, hidden)]
    if len(safe) < len(notices):
        text = f"{sector.source.path} has warnings for the referee, which {command('check')} lists."
        safe.append(Notice("warning", text))
    return safe


def _names_in(sector: Sector) -> set[str]:
    """As much of each as a warning would show."""
    names = (getattr(each, key, "") for each in records_in(sector) for key in ("name", "title"))
    return {folded(name)[:VALUE_SHOWN] for name in names if name}


def _names_any(notice: Notice, names: set[str]) -> bool:
    text = folded(notice.text.removeprefix(notice.file))
    return any(name in text for name in names)
