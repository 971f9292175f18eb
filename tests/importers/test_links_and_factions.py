import pytest

from sheets.store.read import checked
from sheets.view.sector import view_of
from sheets.view.territory import territory_of
from tests.importers.files import imported, named, t5_tab

PLACES = (("Ash", "0203"), ("Birch, Old", "0704"), ("Cedar", "0609"), ("Dogwood", "0208"))


def with_links(links, ids=("", "", "", "")):
    rows = [(id_, *place, each) for id_, place, each in zip(ids, PLACES, links, strict=True)]
    return imported(t5_tab(rows, ("ID", "Name", "Hex", "Links")))


def routes(sector):
    initials = {system.id: system.name[0] for system in sector.systems}
    return sorted("".join(sorted(initials[r.start] + initials[r.end])) for r in sector.routes)


@pytest.mark.parametrize(
    ("links", "ids"),
    [
        (["(1, 3)", "(0, 2)", "(1,)", "(0,)"], "0123"),
        (["[2, 4]", "3", "", "-"], "1234"),
        (["birch, old; Dogwood", "Cedar", "Birch, Old", "none"], ""),
        (["Bírch, Old; The Dogwood", "Cedar", "", ""], ""),
        (["0704 0208", "609", "", ""], ""),
        (["(7, 4), (2, 8)", "6,9", "", ""], ""),
    ],
)
def test_the_listed_routes_and_no_others(links, ids):
    sector, report = with_links(links, ids or [""] * 4)
    assert routes(sector) == ["AB", "AD", "BC"]
    assert (report.skipped, {each.secret for each in sector.systems}) == ([], {""})


def test_a_link_to_nowhere_is_named_and_kept():
    sector, report = with_links(["Cedar, Elm", "", "", ""])
    assert routes(sector) == ["AC"]
    assert report.skipped == ["line 2: the route to `Elm`, which is no system here."]
    assert named(sector.systems, "Ash").secret == "Links: Cedar, Elm"


def test_a_link_to_a_repeated_name_is_not_guessed():
    sector, report = imported("Name,X,Y,Routes\nA,1,1,B\nB,2,2,\nB,3,3,\n")
    assert sector.routes == []
    assert "any of 2 systems" in report.skipped[0]


def test_columns_that_mean_something_else_are_kept_as_secrets():
    rows = "A,1,1,A,https://example.org/a\nB,2,2,B,\nC,3,3,C,\n"
    sector, _ = imported(f"Name,X,Y,Zone,Links\n{rows}")
    assert not any(system.travel_zone for system in sector.systems)
    assert sector.systems[0].secret == "Links: https://example.org/a\n\nZone: A"


def holders(sector):
    names = {faction.id: faction.name for faction in sector.factions}
    return [names.get(system.faction) for system in sector.systems]


def territory(sector):
    cells = territory_of(view_of(checked(sector), "players"))
    return {sector.grid.label(cell): faction.name for cell, faction in cells.items()}


def test_a_spreadsheets_holders_are_factions_with_borders_and_its_zones_are_zones():
    rows = "A,0202,Lamp Guild,Red zone\nB,0303,lamp guild,amber\nC,0607,Independent,green\n"
    sector, report = imported(f"Name,Hex,Owner,Travel zone\n{rows}D,0709,Im,scary\n")
    assert holders(sector) == ["Lamp Guild", "Lamp Guild", None, "Im"]
    assert [system.travel_zone for system in sector.systems] == ["red", "amber", None, None]
    assert territory(sector)["0203"] == "Lamp Guild"
    assert "`scary` is no travel zone" in report.warnings[0]


def allegiances(*codes, above="", **options):
    rows = [(f"0{n}0{n}", "C555555-5", code) for n, code in enumerate(codes, 1)]
    return imported(above + t5_tab(rows, ("Hex", "UWP", "Allegiance")), **options)


def test_standard_codes_have_their_proper_names():
    sector, report = allegiances("ImDd", "ImDv", "Zh", "NaHu", "--", "CsIm", "Qq")
    imperium = "Third Imperium"
    client = f"Client state, {imperium}"
    assert holders(sector) == [imperium, imperium, "Zhodani Consulate", None, None, client, "Qq"]
    assert named(sector.factions, imperium).code == "Im"
    assert sector.systems[0].notes == "Allegiance: Third Imperium, Domain of Deneb."
    assert client not in territory(sector).values()
    assert any("no names for `Qq`" in remark for remark in report.remarks)


def test_the_files_own_names_come_first():
    comments = '# Alleg: So: "Sons of Orm"\n# Subsector A: Wick\n# Subsector P: Far\n'
    xml = '<Sector><Allegiance Code="Im">Imps</Allegiance></Sector>'
    sector, _ = allegiances("So", "Im", above=comments, beside=xml)
    assert holders(sector) == ["Sons of Orm", "Imps"]
    assert [(each.letter, each.name) for each in sector.subsectors] == [("A", "Wick")]


def test_borders_and_their_labels_come_from_the_metadata():
    xml = """<Sector>
    <Border Allegiance="Lg" Label="Lamp Guild" LabelPosition="0302" Color="Red">
        0000 0500 0505 0005</Border>
    <Border Allegiance="Im" Label="The Marches" LabelPosition="0709">0708 0808 0709</Border>
    <Region Label="Dust">0606 0806 0808</Region>
    <Label Hex="3030">Far off</Label>
    </Sector>"""
    sector, report = allegiances("Lg", "Na", "Fh", beside=xml)
    guild = named(sector.factions, "Lamp Guild")
    assert (guild.colour, guild.name_at) == ("red", (3, 2))
    held = territory(sector)
    assert [held.get(each) for each in ("0202", "0501", "0303", "0601", "0808")] == [
        *("Lamp Guild", "Lamp Guild", "Fh", None, "Third Imperium")
    ]
    assert [(each.text, each.at) for each in sector.labels] == [
        ("The Marches", (7, 9)),
        ("Dust", (7, 7)),
    ]
    assert report.skipped == [
        "data.xml, line 5: the region is no faction's, so it is not drawn.",
        "data.xml, line 6: the label `Far off` is off the map.",
    ]
