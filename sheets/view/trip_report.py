"""What the referee is told of a trip that has been flown: only what touched the ship."""

from collections.abc import Iterable, Iterator

from sheets.model.mentions import names_in, with_names
from sheets.model.records import Phenomenon, Sector, System
from sheets.play.find import Spot, described
from sheets.play.legs import Stop
from sheets.play.travel import Crossing, Flown, Watch
from sheets.rules.facts import damage_of
from sheets.rules.schema import Rules
from sheets.support.words import counted, mid_sentence, one_line, uncapitalised
from sheets.view.entries.parts import Part
from sheets.view.entries.phrases import Fact
from sheets.view.news import weather_on_ship
from sheets.view.trip_words import day_span, hazard_text, hidden_mark, stop_text, way_text


class TripReport:
    def __init__(self, rules: Rules, sector: Sector) -> None:
        self._rules = rules
        self._sector = sector
        self._names = names_in(sector)
        self._factions = {faction.id: faction for faction in sector.factions}

    def part(self, flown: Flown) -> Part:
        sector, leg = self._sector, flown.stage.leg
        start = leg.start if flown.start == leg.start.at else None
        here = stop_text(sector, start) if start else sector.grid.label(flown.start)
        dated = [*self._hazards(flown), *(row for w in flown.watches for row in self._events(w))]
        facts = [fact for _, fact in sorted(dated, key=lambda row: row[0])]
        if isinstance(leg.by, Phenomenon):
            passage = Fact(f"Day {flown.watches[0].date}", [hazard_text(self._rules, leg.by)])
            return Part(f"{here} to {sector.grid.label(flown.end)}, in no time", [passage, *facts])
        days = counted(len(flown.watches), "day")
        if not flown.stage.is_finished:
            days = f"{len(flown.watches):,} of {counted(leg.days - flown.stage.first, 'day')}"
        title = f"{here} to {stop_text(sector, leg.end)}: {days} {way_text(sector, leg.by)}"
        return Part(title, facts or [Fact("", ["Nothing happens."])])

    def sightings(self, sighted: Iterable[Stop]) -> list[str]:
        return [f"Now charted: {self._sighting(stop)}." for stop in sighted]

    def _hazards(self, flown: Flown) -> Iterator[tuple[int, Fact]]:
        """A line for each area, however many days the ship is inside it."""
        areas = {area.id: area for watch in flown.watches for area in watch.day.inside}
        for area in areas.values():
            dates = [watch.date for watch in flown.watches if area in watch.day.inside]
            text = f"Inside {mid_sentence(hazard_text(self._rules, area))}"
            if len(dates) > 1 and damage_of(self._rules, area):
                text += f", on each of {len(dates)} days"
            yield dates[0], Fact(day_span(dates[0], dates[-1]), [f"{text}."])

    def _events(self, watch: Watch) -> Iterator[tuple[int, Fact]]:
        day, where = f"Day {watch.date}", self._sector.grid.label(watch.day.at)
        lines = [self._crossing(watch.crossing, where)] if watch.crossing else []
        lines += self.sightings(watch.sighted)
        lines += [weather_on_ship(self._sector, event) for event in watch.weather]
        yield from ((watch.date, Fact(day, [line])) for line in lines)
        if watch.encounter:
            text = f"Encounter at {where}: {one_line(with_names(watch.encounter, self._names))}"
            yield watch.date, Fact(day, [text], secret=True)

    def _crossing(self, crossing: Crossing, where: str) -> str:
        left, entered = (self._space_of(each) for each in crossing)
        return f"Crosses from {left} into {entered}, at {where}."

    def _space_of(self, faction_id: str) -> str:
        if faction := self._factions.get(faction_id):
            return f"the space of {mid_sentence(one_line(faction.name))}{hidden_mark(faction)}"
        return "unclaimed space"

    def _sighting(self, stop: Stop) -> str:
        name, place = described(self._sector, stop), stop.link if isinstance(stop, Spot) else stop
        if place is None or isinstance(place, System):
            return name
        kind = uncapitalised(one_line(self._rules.phenomena[place.kind].label))
        return f"{name}, {kind}" if place is stop else f"{name}, one mouth of this {kind}"
