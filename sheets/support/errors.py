"""How trouble reaches the user: one error class, and warnings through `logging`."""

import difflib
import logging
from collections.abc import Iterable

log = logging.getLogger("sheets")


class SheetsError(Exception):
    """Something that the user can mend. The message says where, and how."""


def warn(message: str) -> None:
    log.warning("%s", message)


def did_you_mean(wrong: str, choices: Iterable[str]) -> str:
    """A sentence that offers the closest choice, with a space before it; or nothing."""
    by_folded = {choice.casefold(): choice for choice in choices}
    closest = difflib.get_close_matches(wrong.casefold()[:100], by_folded, n=1)
    return f" Did you mean `{by_folded[closest[0]]}`?" if closest else ""
