"""From an allegiance code, or a holder's name, to a faction."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from sheets.importers.draft import Entry, ImportDraft, paragraphs
from sheets.importers.report import UnusableError, all_quoted
from sheets.model.setting import Faction
from sheets.support import limits
from sheets.support.terms import advice
from sheets.support.words import one_line

_NOBODY = re.compile(
    r"(?:none|nobody|no one|indep\w*\.?|neutral|contested|disputed|"
    r"unclaimed|unknown|wilds|(?:non[- ]?|un)aligned)"
    r"(?:,.*| ?\(.*| worlds?)?",
    re.IGNORECASE,
)
_SCATTERED = re.compile("client state|droyne", re.IGNORECASE)
# The parts of these have codes of their own, and one border around them all.
_UNIONS = (
    "Aslan Hierate",
    "Julian Protectorate",
    "Solomani Confederation",
    "Third Imperium",
    "Zhodani Consulate",
)
_LONGEST_CODE = 4


@cache
def standard_names() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


class Allegiances:
    def __init__(self, draft: ImportDraft, own: Mapping[str, str], in_codes: bool) -> None:
        """`own` has the names that the file gives its codes. Only Traveller's files use codes."""
        self._draft = draft
        self._own = own
        self._in_codes = in_codes
        self._spellings: dict[str, str] = {}
        self._standard: set[str] = set()
        self._unnamed: set[str] = set()

    def assign(self, entry: Entry, typed: str) -> None:
        typed = one_line(typed)
        if len(typed) > limits.NAME_LENGTH:
            raise UnusableError(f"its faction's name is over the limit of {limits.NAME_LENGTH}")
        faction, name = self.faction_of(typed), self._name_of(typed)
        entry.faction = faction.name if faction else ""
        if name != entry.faction and ("," in name or name.casefold() in ("contested", "disputed")):
            entry.notes = paragraphs(entry.notes, f"Allegiance: {name}.")

    def faction_of(self, typed: str) -> Faction | None:
        name = self._name_of(typed)
        if not any(map(str.isalnum, typed)) or _NOBODY.fullmatch(name):
            return None
        union = name.partition(", ")[0]
        faction = self._draft.faction_called(union if union in _UNIONS else name)
        faction.scattered = self._in_codes and bool(_SCATTERED.match(name))
        if self._is_code(typed):
            faction.code = typed if faction.code in ("", typed) else faction.code[:2]
        return faction

    def remark(self) -> None:
        remarks = self._draft.report.remarks
        if self._standard:
            remarks.append(
                f"Read as Traveller's standard allegiances: {all_quoted(self._standard)}."
            )
        if self._unnamed:
            remarks.append(
                f"The file has no names for {all_quoted(self._unnamed)}, so those factions go by "
                f"their codes. Name them {advice('in the sector file', 'under Powers')}."
            )

    def _is_code(self, typed: str) -> bool:
        return self._in_codes and len(typed) <= _LONGEST_CODE

    def _name_of(self, typed: str) -> str:
        if not self._is_code(typed):
            return self._spellings.setdefault(typed.casefold(), typed)
        if typed in self._own:
            return self._own[typed]
        if typed in standard_names():
            self._standard.add(typed)
        elif any(map(str.isalnum, typed)) and not _NOBODY.fullmatch(typed):
            self._unnamed.add(typed)
        return standard_names().get(typed, typed)
