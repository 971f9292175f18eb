"""One version of a campaign, and what has been worked out from it so far."""

from functools import cached_property
from pathlib import Path

import msgspec

from sheets.actions.request import Response, perform
from sheets.actions.sector_file import Load
from sheets.model.keys import keys_of
from sheets.model.mentions import names_in
from sheets.model.records import Sector, System
from sheets.model.tree import Branch, branches, children
from sheets.rules.load import rules_of
from sheets.rules.schema import Rules
from sheets.store.history import checksum_of
from sheets.store.read import SectorFile
from sheets.support.errors import SheetsError
from sheets.support.words import filing_key, one_line
from sheets.view.mapped import mapped
from sheets.view.redact import Redaction
from sheets.view.sector import view_of
from sheets.view.types import SectorView


class UnreadableError(SheetsError):
    """The file has mistakes in it, or has gone."""


class Snapshot:
    def __init__(self, file: SectorFile) -> None:
        self.file = file
        self.folder = Path(file.path).parent
        self.home = ascii(self.folder.absolute())  # tells it from a namesake in another folder
        self.version = checksum_of(file.content)

    @property
    def problem(self) -> str:
        """Why the file can't be read, if it can't."""
        return self._loaded if isinstance(self._loaded, str) else ""

    @property
    def sector(self) -> Sector:
        if isinstance(self._loaded, str):
            raise UnreadableError(self._loaded)
        return self._loaded.result

    @property
    def has_warnings(self) -> bool:
        return not isinstance(self._loaded, str) and bool(self._loaded.notices)

    @cached_property
    def _loaded(self) -> Response[Sector] | str:
        try:
            return perform(Load(self.file))
        except SheetsError as error:
            return str(error)

    @cached_property
    def rules(self) -> Rules:
        return rules_of(self.sector)

    @cached_property
    def branches(self) -> dict[str, Branch]:
        return {branch.id: branch for branch in branches(self.sector)}

    @cached_property
    def names(self) -> dict[str, str]:
        return {each: one_line(name) for each, name in names_in(self.sector).items()}

    @cached_property
    def mapped(self) -> Sector:
        return mapped(self.sector)

    @cached_property
    def map_version(self) -> str:
        return stamp_of(self.mapped)

    @cached_property
    def redaction(self) -> Redaction:
        return Redaction(self.sector, with_files=True)

    @cached_property
    def players_version(self) -> str:
        return stamp_of(self.home, self.redaction.known, self.sector.printing, self.sector.house)

    @cached_property
    def players_view(self) -> SectorView:
        return view_of(self.sector, "players", self.sector.printing.colours, own_pages=False)

    def by_name(self, heading: str) -> list[tuple[str, str]]:
        """The ids and names of the entities under a heading."""
        ids = (each.id for each in children(self.sector, keys_of(Sector)[heading]))
        return sorted(((each, self.names[each]) for each in ids), key=lambda e: filing_key(e[1]))

    def system_of(self, record_id: str) -> System | None:
        """The one that a record is, or is part of."""
        branch = self.branches.get(record_id.partition("/")[0])
        return branch.record if branch and isinstance(branch.record, System) else None

    def branch(self, record_id: str) -> Branch:
        if record_id not in self.branches:
            raise SheetsError("That is no longer in the campaign.")
        return self.branches[record_id]


def stamp_of(*values: object) -> str:
    """The same for as long as the values are."""
    return checksum_of(msgspec.json.encode(values))
