"""Rolling whatever a sector lacks."""

from collections import Counter
from collections.abc import Sequence
from operator import attrgetter

from sheets.actions.change import ChangeRequest
from sheets.generator.fill import fill_sector, fill_systems
from sheets.model.keys import keys_marked
from sheets.model.marks import RefersTo
from sheets.model.records import Sector
from sheets.model.tree import branches, headings, records_in, title_of
from sheets.play.find import described, find_system
from sheets.rules.load import rules_of
from sheets.store.draft import Draft
from sheets.support.errors import SheetsError
from sheets.support.terms import advice, command
from sheets.support.words import abridged, one_line


class Fill(ChangeRequest[dict[str, int]], frozen=True):
    """Gives how many tables it added, by their headings."""

    systems: Sequence[str] = ()

    def apply(self, draft: Draft) -> tuple[str, dict[str, int]]:
        sector, rules = draft.sector, rules_of(draft.sector)
        _refuse_stray_references(draft)
        before = _census(sector)
        found = [find_system(sector, name) for name in self.systems]
        chosen = sorted({each.id: each for each in found}.values(), key=attrgetter("at", "id"))
        if chosen:
            fill_systems(rules, sector, chosen)
        else:
            fill_sector(rules, sector)
        what = abridged([described(sector, each) for each in chosen], 3) or "the sector"
        return f"fill {what}", dict(_census(sector) - before)


def _refuse_stray_references(draft: Draft) -> None:
    """They are read as blanks, and so might be written over."""
    for branch in branches(draft.sector):
        for key in keys_marked(type(branch.record), RefersTo):
            typed = draft.table(branch.record).get(key.name)
            if typed and not getattr(branch.record, key.attribute):
                cure = advice(
                    f"Add it or delete that line; {command('check')} lists all such.",
                    "Choose another in its form, or none.",
                )
                raise SheetsError(
                    f"The `{key.name}` of {title_of(branch)} is `{one_line(typed)}`, which is not "
                    f"in the file. {cure}"
                )


def _census(sector: Sector) -> Counter[str]:
    heading_of = headings()
    return Counter(heading_of[type(record)] for record in records_in(sector))
