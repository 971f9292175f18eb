"""From plain data to a sector, finding every mistake on the way.

Each table is checked key by key here. `whole.py` then checks what depends on several keys.
"""

from contextlib import suppress
from typing import Any

import msgspec

from sheets.model.records import FORMAT, Header, Record, Sector, System
from sheets.rules.faults import FaultyRulesError
from sheets.rules.load import rules_with
from sheets.rules.schema import Rules
from sheets.store.consistency import make_whole
from sheets.store.findings import Findings, TooManyMistakesError
from sheets.store.keys import HEADINGS, Key, keys_of
from sheets.store.toml.text import Address
from sheets.store.values import WrongValueError, cleaned
from sheets.support.errors import did_you_mean
from sheets.support.words import listed

_EXAMPLES = {
    "format": f"format = {FORMAT} as the first line",
    "sector": "a [sector] table, with its name, seed, rules, grid, width and height",
    "name": 'name = "New Hope"',
    "at": "at = [14, 12]",
    "star": 'star = [{ kind = "main-sequence", class = "G6" }]',
    "seed": 'seed = "any text"',
    "rules": 'rules = "frontier" or "pulp"',
    "grid": 'grid = "square" or "hex"',
    "true": "true = true or true = false",
}


def examined(data: dict[str, Any]) -> tuple[Sector | None, Findings]:
    """The sector, unless there are mistakes, and all that was found."""
    findings = Findings(data)
    version = data.get("format")
    if isinstance(version, int) and version > FORMAT:
        # Its other keys would all look like mistakes.
        findings.wrong(
            ("format",),
            f"is from a newer Star Sheets; this one reads format {FORMAT}. Upgrade to open it.",
        )
        return None, findings
    with suppress(TooManyMistakesError):
        rules = _rules(findings)
        clean = _Walk(rules, findings).table(Sector, data, ())
        make_whole(clean, rules, findings)
    return (None if findings.mistakes else msgspec.convert(clean, Sector)), findings


def _rules(findings: Findings) -> Rules | None:
    house = findings.data.get("house")
    try:
        return rules_with(house if isinstance(house, dict) else {})
    except FaultyRulesError as error:
        for fault in error.faults:
            findings.mistake(("house", fault.section, fault.entry), f"[house] {fault}")
        return None


class _Walk:
    """Copies what is sound in the data, and notes what is not."""

    def __init__(self, rules: Rules | None, findings: Findings) -> None:
        self._rules = rules
        self._findings = findings

    def table(self, record: type[Record], typed: dict[str, Any], at: Address) -> dict[str, Any]:
        keys = keys_of(record)
        clean = {}
        for name, value in typed.items():
            if name not in keys:
                self._findings.wrong((*at, name), _unknown_key(record, name))
            elif value is not None:  # JSON's way to leave a key out
                try:
                    clean[name] = self._value(keys[name], value, at)
                except WrongValueError as error:
                    self._findings.wrong((*at, name), str(error))
        for name, key in keys.items():
            if key.required and typed.get(name) is None:
                example = _EXAMPLES.get(name, f"{name} = …")
                self._findings.mistake(at, f"`{name}` is missing. Add {example}.")
        return clean

    def _value(self, key: Key, value: Any, owner: Address) -> Any:
        if key.record is None:
            return cleaned(key, value, self._rules)
        at = (*owner, key.name)
        if key.shape == "table":
            if not isinstance(value, dict):
                raise WrongValueError(f"must be one table, under the heading [{key.name}].")
            return self.table(key.record, value, at)
        if not isinstance(value, list) or not all(isinstance(each, dict) for each in value):
            heading = ".".join(step for step in at if isinstance(step, str))
            raise WrongValueError(
                f"must be tables, each under the heading [[{heading}]], with double brackets."
            )
        if len(value) < key.least:
            raise WrongValueError(f"is empty. Write {_EXAMPLES[key.name]}.")
        if len(value) > key.most:
            raise WrongValueError(f"has {len(value):,} tables, over the limit of {key.most:,}.")
        return [self.table(key.record, each, (*at, number)) for number, each in enumerate(value)]


def _unknown_key(record: type[Record], name: str) -> str:
    heading, keys = HEADINGS[record], keys_of(record)
    fault = f"is not a key of this {heading}."
    # The commonest slip: a line typed at the foot of a system belongs to its last star or orbit.
    if heading in ("star", "orbit", "feature") and name in keys_of(System):
        return f"{fault} If it is meant for the system, move it up, to just under [[system]]."
    if record is Sector and name in keys_of(Header):
        return f"{fault} Move it down, to just under [sector]."
    advice = did_you_mean(name, keys) or f" The keys are {listed([f'`{key}`' for key in keys])}."
    return fault + advice
