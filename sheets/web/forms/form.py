"""One record as the sections, fields and lists of a form."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from sheets.model.keys import Key, keys_of
from sheets.model.marks import Flag, RefersTo
from sheets.model.mentions import texts_of
from sheets.model.printing import THEMES
from sheets.model.records import Phenomenon, PrintOptions
from sheets.model.tree import Branch, value_of
from sheets.support import limits
from sheets.support.words import one_line
from sheets.web.drawings import own_picture
from sheets.web.forms.labels import Section, choice_label, form_of, label_of
from sheets.web.forms.mentions import Mentions, Words
from sheets.web.forms.rows import Row, Rows
from sheets.web.forms.values import FieldText
from sheets.web.snapshot import Snapshot

Control = Literal["line", "prose", "number", "tick", "choice", "picture", "file"]

_HEADINGS = ("name", "title")  # the first that a record has stands at the top
_ELSEWHERE = ("id", "known")
_CODES = ("class", "damage", "uwp")
_FILE_ENDINGS = {"file": ".md,.markdown,.txt", "font": ".ttf"}


@dataclass(kw_only=True)
class Field:
    id: str  # of its record
    key: str
    label: str
    hint: str
    control: Control
    text: str
    stamp: str
    secret: bool
    can_mention: bool = False
    is_numbered: bool = False
    printed: list[list[Words]] = field(default_factory=list)  # if that differs from the typed text
    options: list[tuple[str, str]] = field(default_factory=list)
    target: str = ""  # the record that it refers to
    picture: str = ""
    endings: str = ""  # of the files that it takes

    @property
    def is_empty(self) -> bool:
        return self.text in ("", "0")


@dataclass
class Listing:
    """Records that belong to this one, or that refer to it."""

    label: str
    rows: list[Row]
    heading: str
    noun: str
    adding: dict[str, Any]  # the call that adds another
    control: str = "list"

    @property
    def is_empty(self) -> bool:
        return not self.rows


class Group(NamedTuple):
    title: str
    folded: bool
    items: list[Field | Listing]


class Form:
    def __init__(self, snapshot: Snapshot, branch: Branch) -> None:
        self._snapshot = snapshot
        self._branch = branch
        self._keys = keys_of(type(branch.record))
        self._mentions = Mentions(snapshot, branch.id)
        self._rows = Rows(snapshot)
        self.heading = branch.key.name
        self.words = form_of(self.heading)
        self.row = self._rows.of(branch)
        name = next((each for each in _HEADINGS if each in self._keys), "")
        self.name = self._field(self._keys[name]) if name else None
        self.groups = self._groups(besides={name, *_ELSEWHERE, *self._unsuited()})

    @property
    def known(self) -> str:
        """The choice of `words.known` that is in force, or nothing if it has no such key."""
        record: Any = self._branch.record
        if "known" not in self._keys:
            return ""
        system = self._snapshot.system_of(self._branch.owner_id)
        if system and system.known != "surveyed" and record.revealed is None:
            return "hidden"
        known = record.known or "surveyed"
        return known if known in self.words.known else list(self.words.known)[-1]

    def _unsuited(self) -> tuple[str, ...]:
        match self._branch.record:
            case Phenomenon(radius=None):
                return ("radius",)
            case Phenomenon():
                return "ends", "hidden_mouth"
        return ("text",) if getattr(self._branch.record, "file", "") else ()

    def _groups(self, besides: set[str]) -> list[Group]:
        rest = Section(list(self._keys), "More", folded=True)
        groups = []
        for section in [*self.words.sections, rest]:
            names = [name for name in section.keys if name not in besides]
            besides |= set(names)
            if items := list(map(self._item, names)):
                is_empty = all(each.is_empty for each in items)
                groups.append(Group(section.title, section.folded or is_empty, items))
        return groups

    def _item(self, name: str) -> Field | Listing:
        if name not in self._keys:
            return self._referrers(name)
        return self._parts(name) if self._keys[name].record else self._field(self._keys[name])

    def _parts(self, heading: str) -> Listing:
        owner = self._branch.id
        found = [
            each
            for each in self._snapshot.branches.values()
            if each.owner_id == owner and each.key.name == heading
        ]
        return self._listing(heading, heading, found, {"heading": heading, "owner": owner})

    def _referrers(self, name: str) -> Listing:
        heading, *keys = name.split(".")
        branches = (each for each in self._snapshot.branches.values() if each.key.name == heading)
        found = [
            each
            for each in branches
            if any(value_of(each.record, key) == self._branch.id for key in keys)
        ]
        can_add = heading in ("person", "job", "rumour")
        adding = {"heading": heading, "values": {keys[0]: self._branch.id}} if can_add else {}
        return self._listing(name, heading, found, adding)

    def _listing(
        self, name: str, heading: str, found: list[Branch], adding: dict[str, Any]
    ) -> Listing:
        label, rows = label_of(self.heading, name)[0], list(map(self._rows.of, found))
        return Listing(label, rows, heading, form_of(heading).nouns[0], adding)

    def _field(self, key: Key) -> Field:
        record_id = self._branch.id
        typed = FieldText(self._snapshot, record_id, key.name, self._mentions)
        label, hint = label_of(self.heading, key.name)
        options = self._options(key, typed.text)
        control = "choice" if options else _control(key)
        made = Field(
            id=record_id,
            key=key.name,
            label=label,
            hint=hint,
            control=control,
            text=typed.text,
            stamp=typed.stamp,
            secret=control == "prose" and not key.public and self._may_be_known(key),
            can_mention=Flag.MENTIONS in key.marks,
            is_numbered=Flag.MENTIONS in key.marks and bool(key.item),
            options=options,
            target=typed.text if key.mark(RefersTo) else "",
            endings=_FILE_ENDINGS.get(key.name, ""),
        )
        has_mentions = made.can_mention and "[[" in typed.text and self.heading != "chapter"
        if has_mentions or made.is_numbered:
            made.printed = list(map(self._mentions.as_printed, texts_of(typed.record, key)))
        if control == "picture" and typed.text:
            made.picture = own_picture(self._snapshot.sector, typed.text)
        return made

    def _may_be_known(self, key: Key) -> bool:
        """Where the players have none of a record, only its truth is worth marking as secret."""
        return bool(self._branch.key.public) or key.name == "truth"

    def _options(self, key: Key, current: str) -> list[tuple[str, str]]:
        if target := key.mark(RefersTo):
            options = self._snapshot.by_name(target.heading)
        elif key.one_of:
            options = self._kinds(key.one_of.section)
        elif key.choices:
            options = [(str(each), choice_label(each)) for each in key.choices]
        elif key is keys_of(PrintOptions)["theme"]:
            options = [(each, choice_label(each)) for each in dict.fromkeys([*THEMES, current])]
        else:
            return []
        return [("", "None"), *options] if key.default in (None, "") else options

    def _kinds(self, section: str) -> list[tuple[str, str]]:
        kinds, record = getattr(self._snapshot.rules, section), self._branch.record
        if section == "xrays":
            return [(level, f"{level}: {one_line(kind.label)}") for level, kind in kinds.items()]
        if isinstance(record, Phenomenon):  # an area can't become a wormhole, having no far mouth
            is_link = record.radius is None
            kinds = {name: kind for name, kind in kinds.items() if bool(kind.length) == is_link}
        return sorted(((name, one_line(k.label)) for name, k in kinds.items()), key=lambda o: o[1])


def _control(key: Key) -> Control:
    if key.name in _FILE_ENDINGS:
        return "file"
    if Flag.FILE in key.marks:
        return "picture"
    match key.shape:
        case "flag":
            return "tick"
        case "integer" | "number":
            return "number"
        case "list":
            return "prose"
    is_short = key.shape == "cell" or key.most <= limits.NAME_LENGTH or key.name in _CODES
    return "line" if is_short else "prose"
