"""Drawing one map, or one system's orbits."""

from pathlib import PurePath
from typing import Annotated

import msgspec
from msgspec.structs import asdict

from sheets.actions.request import Distance, Request, Response, reach
from sheets.documents.map_file import Centre, MapOptions, map_file
from sheets.layout.chart.layers import Layer
from sheets.model.printing import PrintChoices
from sheets.model.records import Audience, Sector
from sheets.play.find import Spot, find_place, find_system
from sheets.support import limits
from sheets.support.errors import RequestError
from sheets.support.terms import option
from sheets.support.words import listed, one_line
from sheets.view.redact import found_by
from sheets.view.sector import view_of
from sheets.view.types import SectorView, SystemView

_FORMATS = (".svg", ".png", ".pdf")
_ONLY_FOR = {"vtt": ".png", "poster": ".pdf", "paper": ".pdf", "live_text": ".svg"}
_NOT_FOR_A_DIAGRAM = ("near", "vtt", "poster", "paper")


class DrawMap(Request[dict[str, str]], frozen=True):
    """Its result is, for a tabletop image, what to type into each program."""

    sector: Sector
    file_name: str = "map.svg"  # whose ending chooses the format
    audience: Audience = "players"
    printing: PrintChoices = PrintChoices()
    near: str | None = None
    within: Distance | None = None
    system: str | None = None
    without: tuple[Layer, ...] = ()
    vtt: Annotated[int, msgspec.Meta(ge=1, le=limits.CELL_PIXELS)] | None = None
    poster: bool = False
    live_text: bool = False

    def run(self) -> Response[dict[str, str]]:
        self._check_together()
        printing = self.printing.over(self.sector.printing)
        view = view_of(self.sector, self.audience, printing.colours, own_pages=False)
        options = MapOptions(
            within=reach(self.near, self.within),
            near=self._centre(),
            system=self._found(view, self.system),
            without=self.without,
            vtt=self.vtt,
            poster=self.poster,
            live_text=self.live_text,
        )
        file, settings = map_file(view, options, printing, self.file_name)
        return Response(settings, [file])

    def _centre(self) -> Centre | None:
        if self.near is None:
            return None
        place = found_by(self.audience, self.sector, self.near, find_place)
        named = place.link if isinstance(place, Spot) and place.link else place
        return Centre(place.at, one_line(named.name))

    def _found(self, view: SectorView, text: str | None) -> SystemView | None:
        if text is None:
            return None
        return view.system(found_by(self.audience, self.sector, text, find_system).id)

    def _check_together(self) -> None:
        name = PurePath(self.file_name)
        suffix = name.suffix.lower()
        if suffix not in _FORMATS:
            raise RequestError(f"The name `{name}` must end in {listed(_FORMATS, 'or')}.")
        given = asdict(self) | asdict(self.printing)
        used = {field for field, value in given.items() if value is not None and value is not False}
        for field, needed in _ONLY_FOR.items():
            if field in used and suffix != needed:
                better = option("file_name", name.stem + needed)
                raise RequestError(f"{option(field)} is for a {needed} file. Try {better}.")
        for field in _NOT_FOR_A_DIAGRAM:
            if {"system", field} <= used:
                raise RequestError(
                    f"{option('system')} draws orbits and no map, so {option(field)} can't go "
                    "with it."
                )
