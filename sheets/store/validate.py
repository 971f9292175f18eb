"""From plain data to a sector, finding every mistake on the way.

Each table is checked key by key here. `consistency.py` then checks what depends on several keys.
"""

import marshal
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec

from sheets.model.fields import Record
from sheets.model.keys import Address, Key, keys_of, table_keys
from sheets.model.marks import Flag
from sheets.model.play import LogEntry
from sheets.model.records import FIRST_FORMAT, NEWEST_FORMAT, Header, Sector, System
from sheets.model.shape import ShapeCheck
from sheets.model.tree import headings
from sheets.model.typed_mentions import TypedMentions
from sheets.model.values import WrongValueError, cleaned, one_of
from sheets.rules.faults import FaultyRulesError
from sheets.rules.load import rules_with
from sheets.rules.schema import Rules
from sheets.store.consistency import check_consistency
from sheets.store.findings import Findings, TooManyMistakesError
from sheets.store.migrate import migrate
from sheets.support.dice import formula
from sheets.support.errors import SheetsError, did_you_mean
from sheets.support.memory import Memory
from sheets.support.terms import advice
from sheets.support.words import listed

_EXAMPLES = {
    "format": f"format = {FIRST_FORMAT} as the first line",
    "sector": "a [sector] table, with its name, seed, rules, grid, width and height",
    "name": 'name = "New Hope"',
    "title": 'title = "Welcome aboard"',
    "at": "at = [14, 12]",
    "star": 'star = [{ kind = "main-sequence", class = "G6" }]',
    "seed": 'seed = "any text"',
    "rules": 'rules = "frontier" or "pulp"',
    "grid": 'grid = "square" or "hex"',
    "true": "true = true or true = false",
}

_sound_tables = Memory(rounds=3)


def validated(data: dict[str, Any]) -> tuple[Sector | None, Findings]:
    """The sector, unless there are mistakes, and all that was found. It migrates the data first."""
    findings = Findings(data)
    version = data.get("format")
    if isinstance(version, int) and version > NEWEST_FORMAT:
        # Its other keys would all look like mistakes.
        findings.wrong(
            ("format",),
            f"is from a newer Star Sheets; this one reads up to format {NEWEST_FORMAT}. "
            "Upgrade to open it.",
        )
        return None, findings
    migrate(data)
    with suppress(TooManyMistakesError), _sound_tables.round():
        rules = _rules(findings)
        findings.clean = _SectorCheck(rules, findings).table(Sector, data, ())
        sound = check_consistency(findings.clean, rules, findings)
    if findings.mistakes:
        return None, findings
    sector = msgspec.convert(sound, Sector)
    TypedMentions(sector).resolve()
    return sector, findings


def _rules(findings: Findings) -> Rules | None:
    house = findings.data.get("house")
    try:
        return rules_with(house if isinstance(house, dict) else {})
    except FaultyRulesError as error:
        for fault in error.faults:
            findings.mistake(("house", fault.section, fault.entry), f"[house] {fault}")
        return None


class _SectorCheck(ShapeCheck):
    def __init__(self, rules: Rules | None, findings: Findings) -> None:
        self._rules = rules
        self._findings = findings
        self._house = _fingerprint(findings.data.get("house"))

    def table(self, struct: type[Any], typed: dict[str, Any], at: Address) -> dict[str, Any]:
        """A system or the like that was sound a moment ago, under the same rules, still is."""
        fingerprint = self._house and len(at) == 2 and _fingerprint(typed)
        if not fingerprint:
            return super().table(struct, typed, at)
        slot = _sound_tables.slot((struct, self._house, fingerprint))
        if slot.value:
            return dict(marshal.loads(slot.value))
        clean = super().table(struct, typed, at)
        if not self._findings.mistakes:
            slot.value = marshal.dumps(clean)
        return clean

    def unknown(self, at: Address, struct: type[Any]) -> None:
        self._findings.wrong(at, _unknown_key(struct, at))

    def missing(self, at: Address, key: Key) -> None:
        example = _EXAMPLES.get(key.name, f"{key.name} = …")
        self._findings.mistake((*at, key.name), f"`{key.name}` is missing. Add {example}.")

    def wrong(self, at: Address, value: object, predicate: str) -> None:
        example = _EXAMPLES.get(str(at[-1])) if value == [] else None
        self._findings.wrong(at, f"is empty. Write {example}." if example else predicate)

    def scalar(self, key: Key, value: Any) -> Any:
        """Without rules, ids are taken on trust."""
        value = cleaned(key, value)
        if key.shape != "text" or self._rules is None or value == key.default:
            return value
        if key.one_of:
            return one_of(getattr(self._rules, key.one_of.section), value, key.one_of.meaning)
        if Flag.SPECTRAL_CLASS in key.marks:
            return _spectral_class(value, self._rules)
        if Flag.DICE_NOTATION in key.marks:
            _check_dice(value)
        return value


def _fingerprint(value: Any) -> bytes | None:
    """Unlike `==`, it tells 1 from 1.0 and true. Only plain data has one."""
    try:
        return marshal.dumps(value, 2)  # later versions also tell which objects are shared
    except ValueError:
        return None


def _unknown_key(record: type[Record], at: Address) -> str:
    heading, keys, name = headings()[record], keys_of(record), str(at[-1])
    fault = f"is not a key of this {heading}."
    # The commonest slip: a line typed at the foot of a system belongs to its last star or orbit.
    if record in headings(System) and name in keys_of(System):
        return f"{fault} If it is meant for the system, move it up, to just under [[system]]."
    if record is LogEntry and name == "secret":
        return f'{fault} To keep it from the players, write known = "hidden".'
    if record is Sector and name in keys_of(Header):
        return f"{fault} Move it down, to just under [sector]."
    path = [step for step in at[:-1] if isinstance(step, str)]
    if inner := list(_headings_with(name, record, path)):
        return f"{fault} It belongs under {listed(inner, 'or')}."
    remedy = did_you_mean(name, keys) or f" The keys are {listed([f'`{key}`' for key in keys])}."
    return fault + remedy


def _headings_with(name: str, record: type[Record], path: list[str]) -> Iterator[str]:
    """Of the tables inside a record that have such a key."""
    for key in table_keys(record):
        inner = [*path, key.name]
        if name in keys_of(key.record):
            yield f"[[{'.'.join(inner)}]]" if key.item else f"[{'.'.join(inner)}]"
        yield from _headings_with(name, key.record, inner)


def _spectral_class(value: str, rules: Rules) -> str:
    code = value.strip().upper()
    if re.fullmatch(".[0-9]", code) and code[0] in rules.classes:
        return code
    raise WrongValueError(
        f"must be one of the letters {' '.join(rules.classes)} and a digit, such as `G6`. "
        "A real spectral type, such as `G2 V`, "
        + advice("goes under the key `spectrum`.", "has a field of its own.")
    )


def _check_dice(notation: str) -> None:
    try:
        formula(notation)
    except SheetsError as error:
        raise WrongValueError(re.sub("^`.*?` ", "", str(error))) from error
