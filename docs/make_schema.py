"""Write sector.schema.json: its shape from the program, and its words from sector-file.md."""

import json
import re
from pathlib import Path
from typing import Any

from sheets.model.fields import Record
from sheets.model.keys import Key, keys_of
from sheets.model.records import Sector
from sheets.model.tree import headings
from sheets.rules.load import standard_rules

REFERENCE = Path(__file__).with_name("sector-file.md")
SCHEMA = Path(__file__).with_name("sector.schema.json")

_ROW = re.compile(r"^\| (\*\*)?`(\w+)`\S* \| (.*) \|$", re.MULTILINE)


def reference() -> dict[str, dict[str, tuple[bool, str]]]:
    """For each heading and key on the page: whether it is required, and what it holds."""
    sections = {}
    for section in REFERENCE.read_text(encoding="utf-8").split("\n## ")[1:]:
        heading = re.findall(r"\w+", section.partition("\n")[0])[-1]
        sections[heading] = {key: (bool(bold), text) for bold, key, text in _ROW.findall(section)}
    return sections


def schema() -> dict[str, Any]:
    words = reference()
    tables = {heading: _table(record, words[heading]) for record, heading in headings().items()}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Star Sheets sector file",
        **tables.pop(headings()[Sector]),
        "definitions": tables,
    }


def _table(record: type[Record], words: dict[str, tuple[bool, str]]) -> dict[str, Any]:
    keys = keys_of(record)
    return {
        "type": "object",
        "additionalProperties": False,
        "required": [name for name, key in keys.items() if key.required],
        "properties": {
            name: {"description": words[name][1], **_value(key)} for name, key in keys.items()
        },
    }


def _value(key: Key) -> dict[str, Any]:
    table = {"$ref": f"#/definitions/{headings()[key.record]}"} if key.record else {}
    text: dict[str, Any] = {"type": "string", "maxLength": key.most}
    if key.one_of:
        # Offered and not insisted on, since house rules may add to them.
        usual = getattr(standard_rules(), key.one_of.section)
        text["anyOf"] = [{"enum": sorted(usual)}, {"type": "string"}]
    items = table or (_value(key.item) if key.item else {})
    bounds = {"minimum": key.least, "maximum": key.most}
    return {
        "text": text,
        "integer": {"type": "integer", **bounds},
        "number": {"type": "number", **bounds},
        "flag": {"type": "boolean"},
        "cell": {"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2},
        "choice": {"enum": list(key.choices)},
        "table": {"allOf": [table]},
        "list": {"type": "array", "items": items, "minItems": key.least, "maxItems": key.most},
        "free": {"type": "object"},
    }[key.shape]


if __name__ == "__main__":
    SCHEMA.write_text(json.dumps(schema(), indent=2) + "\n", encoding="utf-8", newline="\n")
