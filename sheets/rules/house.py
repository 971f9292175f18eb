"""A referee's own tables and kinds."""

from pathlib import Path
from typing import Any

from sheets.rules.check_kinds import tables_named
from sheets.rules.check_tables import tables_led_to
from sheets.rules.load import rules_with, standard_rules
from sheets.rules.phrases import Slot, phrase_of, setting_phrases
from sheets.rules.schema import Rules
from sheets.rules.tidy import tidied
from sheets.support.errors import SheetsError, did_you_mean, warn
from sheets.support.files import read_toml
from sheets.support.terms import command

_UNUSED_SHOWN = 10


def read_house(path: Path) -> dict[str, Any]:
    """A house file, checked, as `Sector.house` holds it."""
    typed = read_toml(path)
    if not typed:
        raise SheetsError(f"{path} holds no tables. Start from {command('rules', 'TABLE')}.")
    return checked_house(typed, path)


def checked_house(typed: dict[str, Any], path: Path) -> dict[str, Any]:
    """The path names it in messages."""
    _warn_of_unused_tables(rules_with(typed, str(path)), path)
    return tidied(typed, standard_rules(), str(path))


def _warn_of_unused_tables(rules: Rules, path: Path) -> None:
    """A misspelt heading would otherwise replace nothing, in silence."""
    standard = standard_rules().tables
    unused = sorted(rules.tables.keys() - standard.keys() - _tables_in_use(rules))
    for table_id in unused[:_UNUSED_SHOWN]:
        warn(
            f"{path}: table `{table_id}` replaces none of ours and nothing rolls on it, "
            f"so it has no effect.{did_you_mean(table_id, standard)}",
            file=path,
        )


def _tables_in_use(rules: Rules) -> set[str]:
    used = tables_named(rules) | {f"survey-{kind_id}" for kind_id in rules.bodies}
    used |= {f"describe-{kind_id}" for kind_id in rules.phenomena}
    phrases = setting_phrases(rules)
    for table in rules.tables.values():
        used.update(tables_led_to(table))
        phrases += map(phrase_of, table.typed_rows)
    return used | {part.name for each in phrases for part in each.parts if isinstance(part, Slot)}
