"""All that a search box can find, in the app or on the blog's page. `matching.js` has the rule."""

from collections.abc import Mapping

import msgspec

from sheets.model.keys import keys_marked
from sheets.model.marks import Flag
from sheets.model.mentions import names_in, resolved, texts_of, world_name
from sheets.model.records import Audience, Label, Orbit, Phenomenon, Sector, System
from sheets.model.tree import Branch, branches
from sheets.rules.load import rules_of
from sheets.rules.schema import Rules
from sheets.support.words import listed, one_line, uncapitalised
from sheets.view.redact import known_to

_NOUNS = {"good": "trade goods", "log": "log entry"}  # where a heading in the file is no noun


class Findable(msgspec.Struct, frozen=True, omit_defaults=True):
    target: str  # the id of its record, until a page puts an address of its own here
    kind: str  # such as "moon" or "dark nebula"
    name: str = ""  # a rumour or a clue has only its text
    where: str = ""
    cells: tuple[str, ...] = ()  # their coordinates; a wormhole has two
    text: str = ""


def search_index(whole: Sector, audience: Audience) -> list[Findable]:
    """With the ids of that audience's view. What has an id of its own comes before any part."""
    sector = known_to(audience, whole)
    names, rules = names_in(sector), rules_of(whole)
    records = sorted(branches(resolved(sector, names)), key=lambda each: not each.key.id_pattern)
    index = []
    for branch in records:
        name, text = one_line(_name(branch)), one_line(_text(branch))
        if name or text:
            cells = _cells(sector, branch)
            kind = uncapitalised(one_line(_kind(branch, rules)))
            where = listed(cells) if cells else _system(branch, names)
            index.append(Findable(branch.id, kind, name, where, cells, text))
    return index


def _name(branch: Branch) -> str:
    match branch.record:
        case Orbit() if isinstance(branch.owner, System):
            return world_name(branch.owner, branch.number)
        case Label(text=text):
            return text
    return getattr(branch.record, "name", "") or getattr(branch.record, "title", "")


def _kind(branch: Branch, rules: Rules) -> str:
    match record := branch.record:
        case System():
            return f"{rules.stars[record.stars[0].kind].label} system"
        case Orbit():
            return rules.bodies[record.kind].label
        case Phenomenon():
            return rules.phenomena[record.kind].label
    heading = _NOUNS.get(branch.key.name, branch.key.name)
    return getattr(record, "kind", "") or getattr(record, "role", "") or heading


def _cells(sector: Sector, branch: Branch) -> tuple[str, ...]:
    cells = (getattr(branch.record, key, None) for key in ("at", "ends"))
    return tuple(sector.grid.label(cell) for cell in cells if cell and sector.grid.holds(cell))


def _system(branch: Branch, names: Mapping[str, str]) -> str:
    """The one that it is part of, or is to be found in; or else the power or thread that has it."""
    owner = getattr(branch.record, "system", "") or branch.owner_id.partition("/")[0]
    return f"in {one_line(names[owner])}" if owner in names else ""


def _text(branch: Branch) -> str:
    record = branch.record
    keys = keys_marked(type(record), Flag.MENTIONS)
    texts = [text for key in keys for text in texts_of(record, key)]
    if isinstance(record, Orbit):
        texts += [record.survey, record.outpost]
    return " ".join(texts)
