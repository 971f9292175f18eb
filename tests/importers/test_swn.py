import json

import msgspec
import pytest

from sheets.rules.facts import is_settled_world
from sheets.rules.load import standard_rules
from sheets.support.errors import SheetsError
from sheets.view.redact import known_to_players
from tests.importers.files import imported, named, swn_export


def players_text(sector):
    return msgspec.json.encode(known_to_players(sector)).decode()


def test_systems_keep_the_labels_that_the_site_shows():
    sector, report = imported(swn_export())
    found = [(each.name, sector.grid.label(each.at), each.known) for each in sector.systems]
    assert found == [
        ("Ilex", "0000", "charted"),
        ("QT-4", "0305", "charted"),
        ("Umber", "0709", "hidden"),
    ]
    header = sector.header
    assert (header.name, header.grid, header.width, header.height) == ("Harrow Gap", "hex", 8, 10)
    assert (header.pace, header.jump) == (6, 1)
    assert report.skipped == []


def test_worlds_moons_stations_tags_and_notes_are_kept():
    sector, _ = imported(swn_export())
    ilex, hole, _ = sector.systems
    assert {orbit.name for orbit in ilex.orbits} == {"Vesper", "Cache", "Bellows", "The Sieve"}
    vesper = named(ilex.orbits, "Vesper")
    assert (vesper.kind, vesper.atmosphere) == ("toxic-world", "Corrosive atmosphere")
    assert vesper.people == "Several million inhabitants"
    assert (vesper.population, vesper.government) == (None, "")
    assert vesper.secret == "Glass Guild. Enemies: A forger; A duke.\n\nPlot: The duke lies."
    assert [feature.name for feature in vesper.features] == ["Mote", "Shy", "Ear Nine"]
    assert is_settled_world(standard_rules(), vesper)
    assert not is_settled_world(standard_rules(), named(ilex.orbits, "Cache"))
    assert named(ilex.orbits, "Bellows").kind.endswith("gas-giant")
    assert named(ilex.orbits, "The Sieve").zone == "debris"
    assert ([star.kind for star in hole.stars], hole.orbits) == (["black-hole"], [])
    assert named(hole.features, "Brink").secret == "Situation: Mutiny."
    assert sector.header.secret == "Arc: War by spring."


def test_details_are_the_referees_until_revealed_and_hidden_things_stay_hidden():
    sector, _ = imported(swn_export())
    on_survey = ["Vesper", "Mote", "Domes on stilts", "Bring papers", "TL3", "Brink"]
    never = ["Umber", "Ōno", "Cache", "Shy", "Ear Nine", "Glass Guild", "duke", "Mutiny", "spring"]
    assert [word for word in on_survey + never if word in players_text(sector)] == []
    for system in sector.systems[:2]:
        system.known = "surveyed"
    assert [word for word in on_survey + never if word in players_text(sector)] == on_survey
    assert named(sector.systems[0].orbits, "Vesper").moons == 1


def test_a_system_is_never_given_a_dead_star():
    for seed in range(15):
        ilex = imported(swn_export(), seed=str(seed))[0].systems[0]
        assert all(star.spectral_class[:1] in tuple("OBAFGKM") for star in ilex.stars)


def test_order_and_layout_make_no_difference():
    def backwards(data):
        if not isinstance(data, dict):
            return data
        return {key: backwards(value) for key, value in reversed(data.items())}

    text = json.dumps(backwards(swn_export()), indent="\t", ensure_ascii=False)
    assert imported(text.encode("utf-16"))[0] == imported(swn_export())[0]


def test_what_has_no_place_is_named_in_the_report():
    data = swn_export()
    data["system"]["y2"]["x"] = None
    data["moon"]["loop"] = {"name": "Ouroboros", "parent": "loop", "parentEntity": "moon"}
    sector, report = imported(data)
    assert len(sector.systems) == 2
    assert [skip.split(":")[0] for skip in report.skipped] == [
        "system `Umber`",
        "moon `Ouroboros`",
        "planet `Ōno`",
    ]


def test_a_huge_map_is_refused():
    data = swn_export()
    data["sector"]["s"]["columns"] = 5000
    with pytest.raises(SheetsError, match="limit of 999"):
        imported(data)


def test_a_custom_tag_keeps_only_its_words():
    export = swn_export()
    tag = {"name": "Tithe", "description": "All owe.", "creator": "u-1234", "types": ["planet"]}
    export["planet"]["p3"]["attributes"]["tags"] = [tag]
    ilex = named(imported(export)[0].systems, "Ilex")
    assert named(ilex.orbits, "Bellows").secret == "Tithe: All owe."


def test_texts_that_the_site_dropped_are_counted_and_print_no_stubs():
    export = swn_export()
    export["note"]["n1"]["attributes"]["content"] = None
    export["planet"]["p1"]["attributes"]["description"] = None
    sector, report = imported(export)
    assert report.skipped == ["1 note and 1 description: the export has no text for them."]
    assert "copy them" in report.warnings[0]
    ilex = named(sector.systems, "Ilex")
    assert (ilex.notes, ilex.secret) == ("", "A note that lost its text: Customs.")


@pytest.mark.parametrize("seed", "abcde")
def test_words_in_another_language_print_as_typed_and_settle_nothing(seed):
    export = swn_export()
    facts = {"atmosphere": "Luftlos", "population": "Gescheiterte Kolonie"}
    export["planet"]["p4"]["attributes"] = facts
    sector, report = imported(export, seed=seed)
    [world] = named(sector.systems, "Umber").orbits
    assert (world.kind, world.survey, world.ecology) == ("planet", "", "")
    assert "Luftlos" in world.atmosphere
    assert "Gescheiterte Kolonie" in world.people
    assert [each.split("`")[3] for each in report.warnings] == list(facts.values())
