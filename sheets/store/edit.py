"""One edit to any record of a draft, by the ids of `model/tree.py`."""

import copy
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sheets.model.fields import Record
from sheets.model.keys import Key, keys_marked, keys_of
from sheets.model.marks import RefersTo
from sheets.model.mentions import dangling_mentions, mentions_in
from sheets.model.tree import (
    Branch,
    branches,
    children,
    entities,
    id_in,
    title_of,
    unknown_id,
    value_of,
)
from sheets.store.draft import Draft
from sheets.support.errors import SheetsError, note, warn
from sheets.support.words import folded, numbered_from, one_line, plain_name, slug


class Editor:
    """Ids are those of the sector as it was read, so it serves for one edit."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._sector = draft.sector
        self._branches = {branch.id: branch for branch in branches(draft.sector)}
        # Ids that are made from names depend on namesakes, which any edit may bring or take.
        for entity in entities(draft.sector):
            if not draft.table(entity).get("id"):
                draft.set(entity, {})

    def title(self, record_id: str) -> str:
        return title_of(self.branch(record_id))

    def add(self, owner_id: str, heading: str, values: dict[str, Any], number: int | None) -> str:
        owner, key = self._list(owner_id, heading)
        table = _without_none(values)
        if "/" in str(table.get("id")):
            raise SheetsError("An id can't have a `/` in it.")
        if key.id_pattern and not table.get("id"):
            table["id"] = self._unused_id(slug(str(table.get("name", ""))))
        self._check_references(key.record, table)
        self._refer_by_id(table.get("name"), table.get("id"))
        siblings = children(owner, key)
        index = _index(number, siblings)
        self._draft.insert(owner, key, index, table)
        return folded(id_in(owner_id, key, index + 1, table.get))

    def update(self, record_id: str, values: dict[str, Any]) -> str:
        branch = self.branch(record_id)
        record, keys = branch.record, keys_of(type(branch.record))
        for name in values.keys() & keys.keys():
            if keys[name].record or (name == "id" and branch.key.id_pattern):
                raise SheetsError(f"`{name}` of {title_of(branch)} can't be changed in this way.")
        self._check_references(type(record), values)
        if "name" in values:
            self._refer_by_id(values["name"], title_of(branch))
        self._draft.set(record, copy.deepcopy(values))
        if not branch.key.item:  # the file may have had no such table
            self._draft.set(branch.owner, {branch.key.name: self._draft.table(record) or None})
        return self._id_after(branch, values)

    def move(self, record_id: str, owner_id: str | None, number: int | None) -> str:
        branch = self.branch(record_id)
        owner_id = branch.owner_id if owner_id is None else owner_id
        owner, key = self._list(owner_id, branch.key.name)
        if owner is not branch.owner:
            self._refer_by_id(title_of(branch))
        with self._minding_mentions():
            _take_out(branch)
            siblings = children(owner, key)
            siblings.insert(_index(number, siblings), branch.record)
        return next(each.id for each in branches(self._sector) if each.record is branch.record)

    def delete(self, record_id: str) -> None:
        branch = self.branch(record_id)
        self._list(branch.owner_id, branch.key.name)
        if len(children(branch.owner, branch.key)) == branch.key.least:
            owner, heading = self.title(branch.owner_id), branch.key.name
            raise SheetsError(f"{owner} can't do without a {heading}. Add another first.")
        self._refer_by_id(title_of(branch))
        with self._minding_mentions():
            _take_out(branch)
        for referrer, key in self._referrers(branch):
            if key.required:
                _take_out(referrer)
                note(f"With it went {title_of(referrer)}.", id=referrer.id)
            else:
                setattr(referrer.record, key.attribute, key.default)
                text = f"It was the `{key.name}` of {title_of(referrer)}, which now has none."
                note(text, id=referrer.id, key=key.name)

    def branch(self, record_id: str) -> Branch:
        if record_id not in self._branches:
            raise unknown_id(self._sector, record_id)
        return self._branches[record_id]

    def _list(self, owner_id: str, heading: str) -> tuple[Record, Key]:
        owner = self.branch(owner_id).record if owner_id else self._sector
        key = keys_of(type(owner)).get(heading)
        if not (key and key.item and key.record):
            title = self.title(owner_id) if owner_id else "the file"
            raise SheetsError(f"There is no list of `{one_line(heading)}` tables in {title}.")
        return owner, key

    def _referrers(self, target: Branch) -> list[tuple[Branch, Key]]:
        return [
            (branch, key)
            for branch in self._branches.values()
            for key in keys_marked(type(branch.record), RefersTo(target.key.name))
            if getattr(branch.record, key.attribute) == target.id
        ]

    def _refer_by_id(self, *names: object) -> None:
        """A reference or mention may have been typed as a name that is to go, or to be shared."""
        unsafe = {plain_name(name) for name in names if isinstance(name, str)}
        named = (each for each in self._branches.values() if getattr(each.record, "id", ""))
        targets = (each.record for each in named if plain_name(title_of(each)) in unsafe)
        self._draft.refer_by_id({value_of(each, "id").casefold() for each in targets})

    def _check_references(self, record: type[Record], values: dict[str, Any]) -> None:
        for key in keys_marked(record, RefersTo):
            target = values.get(key.name)
            if isinstance(target, str) and RefersTo(self.branch(target).key.name) not in key.marks:
                raise SheetsError(
                    f"`{key.name}` can't be {self.title(target)}, which is of another kind."
                )

    def _id_after(self, branch: Branch, values: dict[str, Any]) -> str:
        def value(name: str) -> Any:
            return values.get(name) or value_of(branch.record, name)

        return id_in(branch.owner_id, branch.key, branch.number, value)

    def _unused_id(self, stem: str) -> str:
        """Nor one that a text still mentions, or the newcomer would inherit its stories."""
        taken = self._branches.keys() | {each.id for each in mentions_in(self._sector)}
        return next(each for each in numbered_from(stem) if folded(each) not in taken)

    @contextmanager
    def _minding_mentions(self) -> Iterator[None]:
        """Warn of each mention that the block leaves with nothing to name."""
        before = {(each.id, id(each.branch.record)) for each in dangling_mentions(self._sector)}
        yield
        for each in dangling_mentions(self._sector):
            if (each.id, id(each.branch.record)) not in before:
                warn(each.complaint, id=each.branch.id, key=each.key.name)


def _without_none(value: Any) -> Any:
    """A copy. None is JSON's way to leave a key out, and TOML has no word for it."""
    if isinstance(value, dict):
        return {name: _without_none(each) for name, each in value.items() if each is not None}
    return list(map(_without_none, value)) if isinstance(value, list) else value


def _take_out(branch: Branch) -> None:
    siblings = children(branch.owner, branch.key)
    siblings[:] = [each for each in siblings if each is not branch.record]


def _index(number: int | None, siblings: list[Record]) -> int:
    return len(siblings) if number is None else min(max(0, number - 1), len(siblings))
