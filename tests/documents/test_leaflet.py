"""The leaflet is one sheet whatever the sector, and what it says is so."""

import re
from itertools import combinations

import pytest

from sheets.actions.route import PlanTrip
from sheets.documents.books.leaflet import leaflet
from sheets.model.records import Phenomenon
from sheets.support.limits import LINE_LENGTH, NAME_LENGTH
from sheets.view.sector import view_of
from tests.documents.players import printed, with_everything_known
from tests.sampling import sample
from tests.sectors import rolled


def back_of(sector, folder, paper="a4"):
    sheet = printed(leaflet, sector, folder, paper)
    assert len(sheet) == 2
    return sheet.pages[1]


def ports_of(sector):
    return sorted((each for each in sector.systems if each.goods), key=lambda each: each.name)


def overlong():
    sector = with_everything_known(rolled("overlong", systems=14, factions=8, min_settled=10))
    for number, named in enumerate((*ports_of(sector), *sector.factions, *sector.jobs)):
        named.name = f"{number} ".ljust(NAME_LENGTH, "W")
    line = ("WWWWWW " * LINE_LENGTH)[:LINE_LENGTH]
    for port in ports_of(sector):
        port.law = port.fuel = port.services = line
        port.goods *= 10
        for good in port.goods:
            good.name, good.price = "W" * NAME_LENGTH, 10**9
    for each in sector.factions:
        each.description = line
    for each in sector.events:
        each.text = line
    for each in sector.jobs:
        each.offer = line
    return sector


def empty():
    sector = rolled("empty", systems=1, setting=False)
    sector.systems, sector.phenomena, sector.routes, sector.rumours = [], [], [], []
    return sector


SECTORS = {
    "empty": empty,
    "no setting": lambda: rolled("plain", systems=25, setting=False),
    "pulp": lambda: with_everything_known(rolled("lurid", rules="pulp", systems=25, grid="hex")),
    "overlong": overlong,
}


@pytest.mark.parametrize("kind", sample(SECTORS))
def test_it_is_one_full_sheet_on_every_paper(kind, tmp_path):
    sector = SECTORS[kind]()
    for paper in ("a4", "half-letter"):
        sheet = printed(leaflet, sector, tmp_path, paper)
        assert len(sheet) == 2
        # Ten such names are more than the map can keep apart.
        assert [fault for fault in sheet.faults() if fault[0] == 2] == []
        assert not re.search(r"\bp\.\s\d|atlas", sheet.text, re.IGNORECASE)
        assert "NOTES" not in sheet.pages[1]  # which is what a page that is left blank gets


def test_a_usual_sector_has_all_its_powers_and_ports(tmp_path):
    sector = rolled("usual", systems=35)
    back = back_of(sector, tmp_path)
    assert all(each.name in back for each in sector.factions)
    for port in ports_of(sector):
        assert f"{port.name} {sector.grid.label(port.at)}" in back
        assert all(f"{good.price:,}" in back for good in port.goods)


def test_a_large_sector_shows_the_part_around_its_chief_port(tmp_path):
    sector = rolled("large", systems=120, size=(90, 90))
    ports = [each for each in ports_of(sector) if each.known == "surveyed"]
    chief = max(ports, key=lambda port: sum(orbit.population or 0 for orbit in port.orbits))
    front, back = printed(leaflet, sector, tmp_path).pages
    shown = [port for port in ports if f"{port.name} {sector.grid.label(port.at)} " in back]
    assert chief in shown
    assert all(port.name.upper() in front.upper() for port in shown)
    assert f"{len(ports) - 9} more in the guide" in back


def days_by_route(sector, start, end):
    """By the lanes and direct, as `sheets route --for players` has them."""
    plan = PlanTrip(sector, start.id, end.id, "players").run().result
    days = [re.search(r": (\d+) day", each.heading) for each in plan.itineraries]
    return [int(each[1]) if each else None for each in days]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["wormhole", "vortex"])
def test_travel_times_are_those_of_sheets_route(kind, tmp_path):
    sector = rolled("timetable", systems=20, min_settled=6)
    ports = ports_of(sector)
    near, far = max(
        combinations(ports, 2), key=lambda ends: sector.grid.distance(*(e.at for e in ends))
    )
    sector.phenomena.append(Phenomenon(id="p99", kind=kind, name="Gate", at=far.at, ends=near.at))
    sector.routes[0].known = "hidden"
    chart = back_of(sector, tmp_path).partition("TRAVEL TIMES")[2]
    square = {}
    for port in ports:
        cells = re.search(rf"{re.escape(port.name)}((?: \S+){{{len(ports)}}})", chart)[1].split()
        square |= {(port.id, other.id): cell for other, cell in zip(ports, cells, strict=True)}
    for upper, lower in combinations(ports, 2):
        (there, direct), (back, _) = (
            days_by_route(sector, upper, lower),
            days_by_route(sector, lower, upper),
        )
        from_row = "–" if back is None else back
        assert square[lower.id, upper.id] == f"{from_row}{'*' if there != back else ''}"
        assert square[upper.id, lower.id] == str(direct)
    assert square[far.id, near.id] == ("0" if kind == "wormhole" else "0*")


def test_the_notices_warn_of_danger_and_offer_work(tmp_path):
    sector = with_everything_known(rolled("notices", systems=8))
    port, job = ports_of(sector)[0], sector.jobs[0]
    sector.phenomena = [
        Phenomenon(id="p1", kind="ion-cloud", name="The Burn", at=port.at, radius=1, damage="4d6")
    ]
    port.travel_zone, port.stability = "red", 40
    sector.jobs, job.pay = [job], 4321
    back = back_of(sector, tmp_path)
    assert "Red zone: keep away. It lies in the Burn." in back
    assert "4d6 to the hull a day" in back
    assert "Only 40% stable" in back
    assert f"{job.name}. Pays 4,321 credits." in back


def test_history_waits_until_every_danger_is_posted(tmp_path):
    sector = rolled("usual", systems=35, phenomena=0)
    port = ports_of(sector)[0]
    port.xray = "IX"
    sector.phenomena = [
        Phenomenon(
            id=f"p{n}", kind="ion-cloud", name=f"Burn {n}", at=(n, 1), radius=1, damage="1d6"
        )
        for n in range(1, 31)
    ]
    back = back_of(sector, tmp_path)
    assert f"{port.name} {sector.grid.label(port.at)} Its star is X-ray" in back
    assert "More in the guide" in back
    assert "LOOKING BACK" not in back


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_revealing_jobs_takes_no_law_from_the_ports(paper, tmp_path):
    sector = rolled("notices", systems=20, min_settled=5)
    before = back_of(sector, tmp_path, paper)
    for job in sector.jobs:
        job.known = "charted"
    after = back_of(sector, tmp_path, paper)
    assert "WORK" in after
    assert after.count("LAW") == before.count("LAW") > 0


def test_a_port_without_a_market_has_its_facts_labelled(tmp_path):
    sector = rolled("plain", systems=25, setting=False)
    view = view_of(sector, "players")
    port = next(each for each in view.systems if each.is_port)
    system = next(each for each in sector.systems if each.name == port.name)
    world = system.orbits[port.chief_world.number - 1]
    world.port, world.people, world.population = "C", "about 300", None
    assert re.search(r"PORT\sC\b.*LIFE\sAbout 300", back_of(sector, tmp_path))
