"""What the headings of a table mean."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sheets.importers.secret_words import is_private

MOST_COLUMNS = 256
UNREAD = "Unread"  # the heading for the rest of a line that has no headings of its own

# Each role has its headings, the best first, in lower case and with only letters and digits.
_ROLES = {
    "name": "name systemname starname system starsystem proper propername",
    "id": "id systemid starid",
    "hex": "hex hexnumber hexno hexnbr hexid coordinate coordinates coord coords location loc "
    "position pos place at square cell grid xy",
    "x": "x column col xcoord xcoordinate xpos xposition coordx posx gridx hexx",
    "y": "y row ycoord ycoordinate ypos yposition coordy posy gridy hexy",
    "z": "z zcoord zcoordinate zpos zposition coordz posz",
    "stars": "stars stellar stellardata spectraltype spectralclass startype starclass spectrum "
    "spectral sptype spect spec star suns sun primary class type starcolour starcolor",
    "worlds": "planets worlds planetnames planet world mainworld worldname planetname bodies",
    "belts": "belts asteroidbelts planetoidbelts",
    "gas giants": "gasgiants gasgiant gg",
    "notes": "playernotes playersnotes publicnotes playerdescription publicdescription playerinfo "
    "description notes note comments comment remarks details",
    "secret": "secret secrets gmnotes dmnotes refereenotes referee gm gmonly dmonly refereeonly",
    "faction": "faction allegiance polity holder heldby controlledby owner empire nation",
    "zone": "travelzone travelcode zone",
    "links": "links routes connections linksto linkedto connectsto connectedto jumproutes lanes",
    "sector": "sector sectorname",
    "uwp": "uwp",
    "pbg": "pbg",
    "atmosphere": "atmosphere",
    "temperature": "temperature climate",
    "biosphere": "biosphere ecology",
    "population": "population pop",
    "government": "government",
    "port": "starport spaceport port",
}
# Beside a UWP, these headings and their abbreviations have Traveller's meanings.
_TRAVELLER_ROLES = {
    "remarks": "remarks tradecodes codes trade",
    "bases": "bases base b",
    "zone": "z",
    "faction": "alleg al a",
    "count": "w",
    "importance": "ix",
    "economy": "ex",
    "culture": "cx",
    "nobility": "nobility n",
    "resources": "ru",
    "subsector": "subsector ss",
}
_TRAVELLER_HEADINGS = {
    role: f"{_ROLES.get(role, '')} {_TRAVELLER_ROLES.get(role, '')}".split()
    for role in _TRAVELLER_ROLES | _ROLES
}
_HEADINGS = {role: names.split() for role, names in _ROLES.items()}
_PLACE = re.compile(r"\W{0,3}\d[\W\dEe]{0,24}")
_ASIDE = re.compile(r"(?<=\w) ?[(\[][^()\[\]]*[)\]]")
_WITH_UNITS = {key for role in ("name", "hex", "x", "y", "z", "stars") for key in _HEADINGS[role]}


@dataclass
class Row:
    line: int
    cells: dict[str, str]  # by role, with none that is empty
    others: dict[str, str]  # by heading
    typed: Sequence[str]  # in order
    doubt: str = ""  # why its text may be under the wrong headings
    section_mark: str = ""  # a line above it, such as "Hidden systems"

    @property
    def where(self) -> str:
        return f"line {self.line}"

    @property
    def seems_placed(self) -> bool:
        return any(_PLACE.fullmatch(self.cells.get(role, "").strip()) for role in ("hex", "x"))


class Columns:
    def __init__(self, headings: Sequence[str]) -> None:
        self.headings = headings
        self._keys = [_key(heading) for heading in headings]
        self._present = set(self._keys)
        self.roles: dict[int, str] = {}
        for role, names in (_TRAVELLER_HEADINGS if "uwp" in self._present else _HEADINGS).items():
            self._claim(role, names)
        if not self.has("name"):
            self._find_names()

    def _claim(self, role: str, names: list[str]) -> None:
        for name in (name for name in names if name in self._present):
            for index, key in enumerate(self._keys):
                if key == name and index not in self.roles:
                    self.roles[index] = role
                    return

    def _find_names(self) -> None:
        """With no column of names, a system goes by its star's name or its world's."""
        self._claim("name", ["star"])
        for index, key in enumerate(self._keys):
            if key in ("world", "worldname", "mainworld", "planet") and not self.has("name"):
                self.roles[index] = "name"

    def has(self, *roles: str) -> bool:
        return all(role in self.roles.values() for role in roles)

    def heading_of(self, role: str) -> str:
        return next((self.headings[index] for index, its in self.roles.items() if its == role), "")

    @property
    def give_places(self) -> bool:
        return len(self.roles) > 1 and (self.has("hex") or self.has("x", "y"))

    def are_repeated_in(self, cells: Sequence[str]) -> bool:
        return all(
            index < len(cells) and _key(cells[index]) == self._keys[index] for index in self.roles
        )

    def row(self, line: int, cells: Sequence[str]) -> Row:
        row = Row(line, {}, {}, cells)
        for index, cell in enumerate(cells):
            if cell and index in self.roles:
                row.cells[self.roles[index]] = cell
            elif cell:
                heading = self.headings[index] if index < len(self.headings) else ""
                if not heading or heading in row.others:
                    heading = f"{heading or 'Column'} {index + 1}"
                row.others[heading] = cell
        return row


def _key(heading: str) -> str:
    """`X (ly)` is `X`, but `Notes (do not share)` is not `Notes`."""
    heading = heading[:60].casefold().replace("(s)", "s")
    whole, bare = (re.sub(r"[\W_]", "", each) for each in (heading, _ASIDE.sub("", heading)))
    return bare if bare in _WITH_UNITS and not is_private(heading) else whole
