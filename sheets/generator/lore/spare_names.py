"""Names for whomever the referee has to make up on the spot."""

from sheets.generator.lore.traits import sector_traits
from sheets.generator.lore.writer import Writer
from sheets.model.records import Sector
from sheets.rules.schema import Rules
from sheets.support.dice import Dice
from sheets.support.words import one_line

_WANTED, _ATTEMPTS = 12, 60


def spare_names(rules: Rules, sector: Sector) -> list[str]:
    """Women's and men's in turn. None shares a word with the name of one of the cast."""
    header = sector.header
    writer = Writer(rules, Dice(header.seed, "spare names", header.day))
    facts = sector_traits(header)
    taken = {word for person in sector.people for word in person.name.split()}
    names: list[str] = []
    for _ in range(_ATTEMPTS):
        tables = ("given-name-he" if len(names) % 2 else "given-name-she", "family-name")
        words = [one_line(writer.phrase(table, facts)) for table in tables]
        if all(words) and taken.isdisjoint(words):
            taken.update(words)
            names.append(" ".join(words))
        if len(names) == _WANTED:
            break
    return names
